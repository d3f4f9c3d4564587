local Sketch = require("shared.boss.sketch")

local RED, GOLD, CREAM, PINK, ICE, INK = "#ff3f68", "#ffd27a", "#fff0dc", "#ff78b8", "#7fe8ff", "#0c030c"
local ANGER = "#ff5468"
local DARK, BOTH = { color = INK, fill = 1 }, { mirror = true }
local CALM, ANGRY = { poses = { "", "shielded" } }, { poses = { "windup", "attack" } }
local TRIM = { color = GOLD, fill = 1.4 }

local art = Sketch.new(152, 190)
art.collider = {
  shape = "polygon",
  points = { { -42, -95 }, { 42, -95 }, { 68, -38 }, { 74, 70 }, { 36, 95 }, { -36, 95 }, { -74, 70 }, { -68, -38 } },
}

-- The coat, with its high collar, its epaulettes and a bow tie.
local COAT = { color = RED, fill = 0.42, fill_to = 0.12, rim = 1.6, stroke = 1.8 }
art:spike(47, 20, 44, 88, COAT, BOTH, { angle = 20 })
art:box(0, 73, 128, 42, COAT, { corner = 20 })
art:spike(0, 76, 50, 40, { color = CREAM, fill = 0.55, fill_to = 0.3, angle = 180 })
art:pill(55, 57, 38, 13, { color = GOLD, fill = 0.5, rim = 1.7, angle = 16 }, BOTH)
for strand = 0, 3 do
  art:pill(47 + 8 * strand, 69 + 2.4 * strand, 3, 15, TRIM, BOTH)
end
art:disc(29, 76, 6, TRIM, BOTH)
art:disc(24, 87, 6, TRIM, BOTH)
art:spike(13, 68, 22, 24, { color = ICE, fill = 0.45, rim = 1.6, angle = -90 }, BOTH)
art:disc(0, 68, 10, { color = ICE, fill = 1.4 })

-- The face.
art:spike(0, 54, 16, 22, { color = GOLD, fill = 1.1, angle = 180 })
art:disc(0, 4, 98, DARK)
art:disc(0, 4, 98, { color = CREAM, fill = 0.03, fill_to = 0.16, rim = 1.4, stroke = 2 })
art:halo(31, 12, 20, PINK, 0.5, BOTH)
art:pill(0, 33, 50, 20, { color = INK, fill = 1 })
art:pill(0, 33, 50, 20, { color = RED, fill = 0, rim = 1.7, stroke = 2 })
art:box(0, 31, 40, 9, { color = CREAM, fill = 1.1, corner = 4 }, CALM)
art:pill(0, 36, 40, 22, { color = ANGER, fill = 0.15, fill_to = 1.2, rim = 1.8 }, ANGRY)
art:box(5, 31, 1.4, 10, DARK, BOTH, { pose = "" })
art:box(14, 31, 1.4, 10, DARK, BOTH, { pose = "" })

-- The eyes, one of them behind a monocle.
art:diamond(20, -10, 34, { color = PINK, fill = 0.3, width = 0.13 }, BOTH)
art:pill(20, -10, 24, 13, { color = CREAM, fill = 1.2, angle = -14 }, BOTH, CALM)
art:pill(20, -10, 26, 13, { color = ANGER, fill = 2, angle = -22 }, BOTH, ANGRY)
art:pill(18, -9, 7, 12, DARK, BOTH, { poses = { "", "shielded", "windup", "attack" } })
for _, angle in ipairs({ 45, -45 }) do
  art:pill(20, -10, 22, 4, { color = GOLD, fill = 1.8, angle = angle, pose = "dying" }, BOTH)
end
art:path({ 6, -17, 22, -25, 36, -24 }, 5, 2.5, TRIM, BOTH)
art:disc(20, -9, 33, { color = ICE, fill = 0.07, rim = 1.5, stroke = 2, glow = true, phases = { 1, 2 } })
art:path({ 35, -1, 43, 16, 41, 36, 34, 52 }, 1.2, 1.2, { color = ICE, fill = 0.9, phases = { 1, 2 } })
art:path({ 30, -24, 24, -14, 31, -4, 26, 8 }, 2.5, 1, { color = ICE, fill = 1.8, phases = { 3, 3 } })

-- The moustache and the nose.
art:path(Sketch.curl(2, 15, 112, 92, -330, 10), 12, 3, { color = GOLD, fill = 1.05 }, BOTH)
art:disc(0, 8, 16, { color = RED, fill = 1.5, fill_to = 0.6, rim = 1.8 })
art:disc(-3, 5, 4, { color = "#ffffff", fill = 1 })

-- The top hat. Its band changes colour with each phase, and in the last it is on fire.
art:halo(0, -100, 90, "#ff8a3c", 0.5, { phases = { 3, 3 }, pulse = 2 })
for flame = -2, 2 do
  local height = 46 - 9 * math.abs(flame)
  local style = { color = "#ff9a40", fill = 0.5, fill_to = 1.6, glow = true, pulse = 2 + 0.2 * flame }
  art:spike(17 * flame, -92 - height / 2, 20, height, style, { angle = 7 * flame, phases = { 3, 3 } })
end
art:box(0, -66, 80, 58, DARK, { corner = 5 })
art:box(0, -66, 80, 58, { color = RED, fill = 0.3, fill_to = 0.06, rim = 1.7, stroke = 2, corner = 5 })
art:box(-25, -72, 7, 34, { color = CREAM, fill = 0.22, fill_to = 0.02, glow = true, corner = 3 })
for phase, color in ipairs({ GOLD, ICE, "#ff8a3c" }) do
  art:box(0, -50, 80, 13, { color = color, fill = 1, fill_to = 0.5, phases = { phase, phase } })
end
art:pill(0, -37, 136, 14, DARK)
art:pill(0, -37, 136, 14, { color = RED, fill = 0.4, fill_to = 0.1, rim = 1.7, stroke = 2 })
for point = 0, 4 do
  local x, y = Sketch.polar(7, 72 * point)
  art:spike(x, y - 75, 8, 14, TRIM, { angle = 72 * point, fill = 1.7 })
end
for bulb = 0, 3 do
  art:disc(8 + 16 * bulb, -37, 5, { color = GOLD, fill = 1.9, pulse = 1 + bulb % 2 / 2 }, BOTH)
end

-- The gloves, which he spreads, raises and brings down. The right one holds the whip.
for pose, hand in pairs({ [""] = { 100, 38, 35 }, windup = { 100, -34, 10 }, attack = { 98, 78, 140 } }) do
  local x, y, angle = table.unpack(hand)
  local glove = { color = CREAM, fill = 0.8, fill_to = 0.5, pose = pose, mirror = true }
  local cuff_x, cuff_y = Sketch.polar(14, angle + 180)
  local tip_x, tip_y = Sketch.polar(46, angle - 12)
  art:path({ x, y, x + tip_x, y + tip_y }, 4, 4, TRIM, { pose = pose })
  art:path(Sketch.curl(x + tip_x, y + tip_y, angle, 84, 280, 7), 2.4, 1.2, { color = PINK, fill = 1.6, pose = pose })
  art:pill(x + cuff_x, y + cuff_y, 24, 9, COAT, BOTH, { angle = angle, pose = pose })
  art:disc(x, y, 22, glove)
  for _, spread in ipairs({ -80, -24, 2, 28 }) do
    local dx, dy = Sketch.polar(14, angle + spread)
    art:pill(x + dx, y + dy, 6.5, 17, glove, { angle = angle + spread })
  end
end
art:shield(PINK)

return art
