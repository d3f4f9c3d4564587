local Sketch = require("shared.boss.sketch")

local IRON, COPPER, FIRE, WHITE_HOT, SOOT = "#8c94b0", "#ff9450", "#ff5a1e", "#ffd060", "#0c0404"
local PLATE = { color = IRON, fill = 0.16, fill_to = 0.04, rim = 0.9 }
local BAND = { color = COPPER, fill = 0.45, fill_to = 0.12, rim = 1.4, stroke = 1.2, corner = 3 }
local DARK = { color = SOOT, fill = 1 }
local BOTH, ANGRY = { mirror = true }, { poses = { "windup", "attack" } }

local art = Sketch.new(200, 160, 24)
art:halo(0, 10, 240, FIRE, 0.1, { pulse = 0.4 })

---@param x number
---@param y number of its foot
---@param height number
---@param when table
local function flame(x, y, height, when)
  art:halo(x, y - 8, height, FIRE, 0.5, BOTH, when)
  for tongue, shift in ipairs({ -8, 8, 0 }) do
    local tall = tongue == 3 and height or height * (0.5 + 0.1 * tongue)
    local style = { color = FIRE, fill = 0.7, fill_to = 1.6, angle = shift, pulse = 1 + 0.4 * tongue, corner = 2 }
    art:spike(x + shift, y - tall / 2, 20, tall, style, BOTH, when)
  end
  art:spike(x, y - height / 4, 12, height / 2, { color = WHITE_HOT, fill = 1.5, pulse = 1.7 }, BOTH, when)
end

-- The chimneys, which look like horns.
flame(76, -78, 34, {})
flame(76, -78, 62, ANGRY)
art:box(76, -52, 30, 52, PLATE, BOTH)
art:box(76, -77, 42, 12, BAND, BOTH)
art:box(76, -60, 35, 5, BAND, BOTH)

-- The boiler.
art:box(68, 77, 44, 16, BAND, BOTH, { corner = 6 })
art:pill(0, -40, 124, 80, PLATE, { fill = 0.26 })
art:box(0, 14, 200, 124, PLATE, { corner = 24, stroke = 2, color = "#a08c98" })
art:box(0, 2, 204, 7, BAND)
for rivet = 0, 4 do
  art:disc(10 + 21 * rivet, 2, 4, { color = WHITE_HOT, fill = 1 }, BOTH)
end
for vent = 0, 3 do
  art:pill(76, 20 + 12 * vent, 28, 5, { color = FIRE, fill = 0.9, pulse = 0.6 }, BOTH)
end

-- The pressure gauge, whose needle rises with each phase.
art:disc(0, -58, 34, DARK)
art:disc(0, -58, 34, { color = COPPER, fill = 0.03, rim = 1.5, stroke = 3 })
art:path(Sketch.arc(0, -58, 10.5, -110, 10, 3), 2.5, 2.5, { color = WHITE_HOT, fill = 0.4 })
art:path(Sketch.arc(0, -58, 10.5, 35, 110, 2), 2.5, 2.5, { color = "#ff3040", fill = 1.5 })
for phase, angle in ipairs({ -70, 5, 85 }) do
  local x, y = Sketch.polar(12, angle)
  art:path({ 0, -58, x, y - 58 }, 2.2, 2.2, { color = "#ffffff", fill = 0.9, phases = { phase, phase } })
end

-- The eyes.
art:disc(44, -24, 44, DARK, BOTH)
art:disc(44, -24, 35, { color = COPPER, fill = 0.5, fill_to = 1.5, rim = 1.6, pose = "" }, BOTH)
art:disc(44, -24, 37, { color = WHITE_HOT, fill = 1.2, fill_to = 1.9 }, BOTH, ANGRY)
art:pill(41, -20, 10, 17, DARK, BOTH, { pose = "" })
art:pill(41, -20, 4, 20, DARK, BOTH, ANGRY)
art:pill(44, -18, 32, 4, { color = FIRE, fill = 1.6, pose = "shielded" }, BOTH)
for _, angle in ipairs({ 45, -45 }) do
  art:pill(44, -20, 28, 5, { color = WHITE_HOT, fill = 1.6, angle = angle, pose = "dying" }, BOTH)
end
art:box(44, -39, 60, 17, PLATE, BOTH, { fill = 0.3, fill_to = 0.08, rim = 1.3, angle = -19, corner = 4 })

local CRACK = { color = WHITE_HOT, fill = 1.7, pulse = 0.8 }
art:path({ -98, -26, -84, -20, -88, -10, -72, -6 }, 3, 1.2, CRACK, { phases = { 2, 3 } })
art:path({ 22, -78, 27, -68, 22, -60, 31, -52 }, 3, 1.2, CRACK, { phases = { 2, 3 } })
art:path({ 99, -18, 86, -24, 84, -12, 72, -5 }, 3, 1.2, CRACK, { phases = { 3, 3 } })
art:path({ -2, -40, 5, -28, -5, -18, 3, -4 }, 3.5, 1.2, CRACK, { phases = { 3, 3 } })

-- The firebox, and the core that the doors hide.
art:box(0, 41, 112, 64, DARK, { corner = 12 })
art:box(0, 41, 104, 56, { color = FIRE, fill = 0.04, fill_to = 0.9, rim = 1.5, corner = 9 })
for tongue, height in ipairs({ 40, 30, 36 }) do
  local style = { color = COPPER, fill = 0.5, fill_to = 1.4, pulse = 1 + 0.35 * tongue }
  art:spike(14 * tongue, 67 - height / 2, 17, height, style, BOTH)
end
art:halo(0, 44, 54, WHITE_HOT, 0.7, { pulse = 1.2 })
art:diamond(0, 44, 34, { color = WHITE_HOT, fill = 0.8, rim = 2, spin = 70 })
art:diamond(0, 44, 34, { color = WHITE_HOT, fill = 0, rim = 1.6, spin = -70 })
for tooth = 0, 2 do
  local height = tooth == 2 and 22 or 14
  art:spike(9 + 16 * tooth, 12 + height / 2, 16, height, PLATE, BOTH, { fill = 0.7, fill_to = 0.3, angle = 180 })
end
art:shield(COPPER)

return art
