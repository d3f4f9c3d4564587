local Sketch = require("shared.boss.sketch")

local CREAM, CORAL, SEA, FLESH, INK, GOLD = "#ffe6c4", "#ff7a5c", "#4fe0d8", "#ff8fb8", "#04141c", "#ffd84f"
local COIL_X, COIL_Y = 22, -12
local CHAMBERS, TURN, SHRINK = 44, 17, 0.953
local EYE_X, EYE_Y = -26, 28

local art = Sketch.new(190, 150, 75)
art:halo(10, 0, 200, SEA, 0.09)

-- The shell: each chamber overlaps the smaller one before it.
art:disc(COIL_X, COIL_Y, 60, { color = CORAL, fill = 0.03 })
for chamber = CHAMBERS, 0, -1 do
  local scale, angle = SHRINK ^ chamber, 205 - TURN * chamber
  local x, y = Sketch.polar(56 * scale, angle)
  local stripe = chamber % 2 == 0 and { color = CORAL, fill = 0.5, fill_to = 0.12, rim = 1.3 }
    or { color = CREAM, fill = 0.62, fill_to = 0.2, rim = 1 }
  if chamber % 2 == 1 and chamber > 2 and chamber < 20 then
    local spine_x, spine_y = Sketch.polar(97 * scale, angle)
    local spine = { color = SEA, fill = 0.7, fill_to = 0.1, rim = 1.4, stroke = 1.2, angle = angle }
    art:spike(COIL_X + spine_x, COIL_Y + spine_y, 20 * scale, 34 * scale, spine, { phases = { 3, 3 } })
  end
  art:disc(COIL_X + x, COIL_Y + y, 74 * scale, stripe, { stroke = 0.6 + scale })
end
art:halo(COIL_X, COIL_Y, 22, SEA, 0.9, { pulse = 0.5 })
art:disc(COIL_X, COIL_Y, 10, { color = SEA, fill = 1.3 })
for spot = 4, 26, 2 do
  local x, y = Sketch.polar(76 * SHRINK ^ spot, 196 - TURN * (spot + 1.2))
  art:disc(COIL_X + x, COIL_Y + y, 7 * SHRINK ^ spot, { color = SEA, fill = 1.5, pulse = 0.4 + spot / 60 })
end

local CRACK = { color = SEA, fill = 1.8 }
art:path({ 50, -58, 46, -46, 54, -38, 45, -28 }, 3, 1, CRACK, { phases = { 2, 3 } })
art:path({ 88, 14, 72, 10, 66, 20, 52, 14 }, 3, 1, CRACK, { phases = { 2, 3 } })
art:path({ 52, 62, 50, 48, 40, 42, 44, 30 }, 3, 1, CRACK, { phases = { 3, 3 } })

-- The head, under its hood.
art:disc(-14, 36, 72, { color = FLESH, fill = 0.3, fill_to = 0.07, rim = 1.3 })
art:pill(-40, 46, 48, 44, { color = FLESH, fill = 0.26, fill_to = 0.08 })
art:disc(EYE_X, EYE_Y, 44, { color = INK, fill = 1 })
art:disc(EYE_X, EYE_Y, 38, { color = GOLD, fill = 0.45, fill_to = 1, rim = 1.5 })
art:disc(EYE_X, EYE_Y, 38, { color = "#ff5468", fill = 0.7, fill_to = 1.6, rim = 2, poses = { "windup", "attack" } })
art:pill(EYE_X - 3, EYE_Y + 3, 13, 24, { color = INK, fill = 1, pose = "" })
art:pill(EYE_X - 2, EYE_Y + 3, 5, 27, { color = INK, fill = 1, poses = { "windup", "attack" } })
art:disc(EYE_X + 5, EYE_Y - 1, 7, { color = "#ffffff", fill = 0.9 })
art:disc(EYE_X, EYE_Y, 41, { color = FLESH, fill = 0.25, fill_to = 0.12, pose = "shielded" })
art:path(Sketch.arc(EYE_X, EYE_Y - 10, 22, 125, 235, 4), 3, 3, { color = INK, fill = 1, pose = "shielded" })
for _, angle in ipairs({ 45, -45 }) do
  art:pill(EYE_X, EYE_Y + 2, 30, 5, { color = INK, fill = 1, angle = angle, pose = "dying" })
end
local HOOD = { color = "#b860e8", fill = 0.5, fill_to = 0.05, rim = 1.3, stroke = 1.2 }
for frill, length in ipairs({ 30, 42, 50, 46, 36, 26 }) do
  local angle, root_x, root_y = 14 * frill - 82, -64 + 10.5 * frill, 24 - 4.4 * frill
  local x, y = Sketch.polar(length / 2, angle)
  art:pill(root_x + x, root_y + y, 15, length, HOOD, { angle = angle })
  art:disc(root_x + 1.65 * x, root_y + 1.65 * y, 5, { color = SEA, fill = 1.4, pulse = 0.3 + frill / 20 })
end
local BROW = { -58, 27, -42, 19, -22, 9, -2, 4, 12, 10 }
art:path(BROW, 10, 14, HOOD, { fill = 1.3, fill_to = 1.3, rim = 0 })
art:path(BROW, 7.5, 11.5, HOOD, { fill = 0.14, fill_to = 0.14, rim = 0 })

art:disc(-46, 62, 20, { color = INK, fill = 1, poses = { "windup", "attack" } })
art:disc(-46, 62, 20, { color = SEA, fill = 0.3, rim = 2, stroke = 2.5, pulse = 3, poses = { "windup", "attack" } })
art:halo(-46, 66, 56, SEA, 0.7, { pose = "attack" })
art:shield(SEA)

return art
