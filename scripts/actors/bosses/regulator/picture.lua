local Sketch = require("shared.boss.sketch")

local BRASS, COPPER, IVORY, STEEL, NIGHT, RED = "#ffd27a", "#ff9c5c", "#fff0d0", "#7fd8ff", "#081026", "#ff5468"
local METAL = { color = BRASS, fill = 0.55, fill_to = 0.08, rim = 1.4 }
local DARK = { color = NIGHT, fill = 1 }
local BOTH, ANGRY = { mirror = true }, { poses = { "windup", "attack" } }

local art = Sketch.round(170)
art:halo(0, 0, 220, BRASS, 0.07)

---@param x number
---@param y number
---@param across number
---@param spin number
---@param extra table
local function gear(x, y, across, spin, extra)
  for tooth = 0, 4 do
    local style = { color = COPPER, fill = 0.4, corner = 1.5, angle = 36 * tooth, spin = spin }
    art:box(x, y, 0.17 * across, across, style, extra)
  end
  art:disc(x, y, 0.78 * across, { color = COPPER, fill = 0.03, rim = 0.9, stroke = 0.08 * across }, extra)
  for _, angle in ipairs({ 0, 90 }) do
    art:box(x, y, 0.08 * across, 0.66 * across, { color = COPPER, fill = 0.5, angle = angle, spin = spin }, extra)
  end
  art:disc(x, y, 0.2 * across, { color = BRASS, fill = 1.1 }, extra)
end

-- Gears and bells fill its corners.
gear(62, 62, 56, 40, BOTH)
gear(82, 18, 34, -66, BOTH)
art:disc(78, -80, 11, METAL, BOTH)
art:disc(58, -59, 54, METAL, BOTH)
art:pill(52, -52, 68, 10, METAL, BOTH, { angle = 45 })
art:path(Sketch.arc(58, -59, 20, -10, 50, 2), 2.5, 2.5, { color = IVORY, fill = 1.2 }, BOTH)
for _, radius in ipairs({ 38, 47 }) do
  art:path(Sketch.arc(58, -59, radius, 10, 80, 3), 2, 2, { color = BRASS, fill = 1.5, pulse = 3 }, BOTH, ANGRY)
end
art:box(0, -84, 6, 18, METAL)
art:pill(0, -93, 28, 11, METAL)

-- The dial.
art:disc(0, 0, 160, METAL, { stroke = 2 })
art:disc(0, -74, 4, { color = IVORY, fill = 1, copies = 12 })
art:disc(0, 0, 138, { color = "#3050b0", fill = 0.14, fill_to = 0.02 })
art:disc(0, 0, 138, { color = BRASS, fill = 0, rim = 1.2 })
for phase, color in ipairs({ IVORY, BRASS, RED }) do
  art:box(0, -60, 3.5, 11, { color = color, fill = 1.2, copies = 12, phases = { phase, phase } })
end

-- Gears show through where the dial has broken.
art:disc(-37, 25, 38, DARK, { phases = { 2, 3 } })
gear(-37, 25, 32, 110, { phases = { 2, 3 } })
art:disc(39, 26, 32, DARK, { phases = { 3, 3 } })
gear(39, 26, 27, -220, { phases = { 3, 3 } })
art:path({ 10, -68, 3, -54, 10, -46, 1, -32 }, 2.4, 1, { color = STEEL, fill = 1.6, phases = { 2, 3 } })
art:path({ 68, 4, 56, 0, 52, 10 }, 2.4, 1, { color = STEEL, fill = 1.6, phases = { 3, 3 } })

-- The face, with a monocle.
art:disc(27, -20, 36, DARK, BOTH)
art:disc(27, -20, 30, { color = STEEL, fill = 0.4, fill_to = 1.2, rim = 1.5, pose = "" }, BOTH)
art:disc(27, -20, 32, { color = RED, fill = 0.8, fill_to = 1.8, rim = 2 }, BOTH, ANGRY)
art:disc(25, -17, 13, DARK, BOTH)
art:disc(28, -20, 4, { color = IVORY, fill = 1, pose = "" }, BOTH)
art:pill(27, -17, 28, 3.5, { color = STEEL, fill = 1.4, pose = "shielded" }, BOTH)
for _, angle in ipairs({ 45, -45 }) do
  art:pill(27, -18, 26, 4, { color = STEEL, fill = 1.5, angle = angle, pose = "dying" }, BOTH)
end
art:disc(27, -20, 42, { color = BRASS, fill = 0, rim = 1.3, stroke = 3 })
art:box(-27, -34, 42, 10, METAL, { angle = 20, corner = 3, stroke = 1 })
art:box(28, -42, 40, 8, METAL, { angle = -22, corner = 3, stroke = 1 })
art:box(0, 40, 44, 15, DARK, { corner = 5 })
art:box(0, 43, 46, 22, { color = RED, fill = 0.9, fill_to = 0.2, corner = 6 }, ANGRY)
for tooth = 0, 2 do
  art:box(3.7 + 7.2 * tooth, 38, 5.5, 9, { color = IVORY, fill = 0.8, corner = 1 }, BOTH)
end
art:path(Sketch.curl(5, 22, 112, 50, -240, 8), 11, 2.5, { color = BRASS, fill = 0.75 }, BOTH)

-- The hands run faster in each phase.
for phase, speed in ipairs({ 30, 90, 260 }) do
  local now = { phases = { phase, phase }, color = IVORY, fill = 1.1 }
  art:spike(0, -27, 6, 58, now, { orbit = speed })
  art:spike(17, 0, 9, 38, now, { orbit = speed / 6, angle = 90 })
end
art:disc(0, 0, 15, METAL, { fill = 0.9 })
art:disc(0, 0, 6, { color = RED, fill = 1.4 })
art:shield(BRASS)

return art
