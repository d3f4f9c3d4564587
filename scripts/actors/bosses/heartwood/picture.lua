local Sketch = require("shared.boss.sketch")

local BARK, SAP, HEART, HOLLOW, LAMP = "#c08858", "#c8ff70", "#ff5c9c", "#060a04", "#ffe070"
local DARK = { color = HOLLOW, fill = 1 }
local BOTH, ANGRY = { mirror = true }, { poses = { "windup", "attack" } }

local art = Sketch.new(210, 180, 44)
art:halo(0, -10, 250, SAP, 0.05)

-- Limbs and roots are all outlined before any is filled, so that they join the trunk without a seam.
local LIMBS = {
  { Sketch.curl(44, 14, 108, 86, -190, 6), 19 },
  { Sketch.curl(40, 58, 128, 84, -170, 6), 22 },
  { Sketch.curl(24, 70, 168, 46, -130, 4), 18 },
  { { 40, -30, 68, -52, 82, -80, 102, -94 }, 16 },
}
for _, layer in ipairs({ { 3, 0.9 }, { 0, 0.085 } }) do
  local wood = { color = BARK, fill = layer[2] }
  for _, limb in ipairs(LIMBS) do
    art:path(limb[1], limb[2] + layer[1], 4 + layer[1], wood, BOTH)
  end
  art:box(0, 20, 108 + layer[1], 128 + layer[1], wood, { corner = 24 })
end
local GRAIN = { color = BARK, fill = 0.3, mirror = true }
art:path({ 47, 16, 44, 36, 47, 54, 62, 70 }, 1.8, 1.2, GRAIN)

-- The crown is fans of leaves, drawn from back to front. It takes the actor's colour, and loses leaves in each phase.
local FANS = {
  { x = 78, y = -40, size = 50, light = 0.16, leaves = { 10, 50, 90, 135 } },
  { x = 44, y = -58, size = 54, light = 0.22, leaves = { -35, 0, 35, 70 } },
  { x = 0, y = -62, size = 58, light = 0.3, leaves = { 50, 17 } },
  { x = 50, y = -34, size = 42, light = 0.42, leaves = { 5, 45, 85, 125 } },
  { x = 0, y = -30, size = 46, light = 0.65, leaves = { 72, 44, 15 } },
}
for _, fan in ipairs(FANS) do
  art:disc(fan.x, fan.y - 6, fan.size, { fill = 0.04, fill_to = 0.01 }, BOTH)
  for leaf, angle in ipairs(fan.leaves) do
    local when = { phases = { 1, ({ 3, 2, 3, 1 })[leaf] }, angle = angle, mirror = true }
    local x, y = Sketch.polar(0.4 * fan.size, angle)
    local tip_x, tip_y = Sketch.polar(0.67 * fan.size, angle)
    art:pill(fan.x + x, fan.y + y, 0.36 * fan.size, 0.58 * fan.size, { fill = fan.light, fill_to = 0.02 }, when)
    art:spike(fan.x + tip_x, fan.y + tip_y, 0.33 * fan.size, 0.28 * fan.size, { fill = 1.2, fill_to = fan.light }, when)
  end
end
art:diamond(0, -32, 15, { color = HEART, fill = 0.6, rim = 1.7 })
for lamp, at in ipairs({ { 70, -4 }, { 98, 50 } }) do
  art:path({ at[1], at[2] - 16 * lamp, at[1], at[2] }, 1.2, 1.2, { color = SAP, fill = 0.4 }, BOTH)
  art:halo(at[1], at[2], 26, LAMP, 0.5, BOTH, { pulse = 0.3 + 0.2 * lamp })
  art:pill(at[1], at[2], 8, 12, { color = LAMP, fill = 1.3 }, BOTH)
end

-- The face.
art:pill(25, 2, 36, 25, DARK, BOTH, { angle = -16 })
art:halo(25, 3, 34, SAP, 0.4, BOTH, { pose = "" })
art:pill(25, 4, 23, 13, { color = SAP, fill = 1.5, angle = -16, pose = "" }, BOTH)
art:halo(25, 3, 48, "#ff5468", 0.7, BOTH, ANGRY)
art:pill(25, 3, 28, 18, { color = "#ff8060", fill = 2, angle = -20 }, BOTH, ANGRY)
art:pill(23, 4, 5, 14, DARK, BOTH)
art:pill(25, 5, 26, 3, { color = SAP, fill = 1.2, angle = -10, pose = "shielded" }, BOTH)
for _, angle in ipairs({ 45, -45 }) do
  art:pill(25, 3, 20, 4, { color = SAP, fill = 1.4, angle = angle, pose = "dying" }, BOTH)
end
art:pill(27, -9, 46, 10, { color = BARK, fill = 0.45, fill_to = 0.12, angle = -20 }, BOTH)
art:spike(0, 10, 16, 26, { color = BARK, fill = 0.4, fill_to = 0.16, corner = 3 })
art:path({ 0, 32, 8, 37, 16, 31, 23, 38, 32, 37 }, 5, 3, DARK, BOTH)
art:pill(0, 37, 60, 22, DARK, { poses = { "windup", "attack", "dying" } })
art:pill(0, 41, 40, 9, { color = SAP, fill = 0.6, blur = 6 }, ANGRY)
for _, x in ipairs({ 7, 19 }) do
  art:spike(x, 31, 10, 11, { color = BARK, fill = 0.7, angle = 180 }, BOTH, ANGRY)
end

-- The heart, in its hollow. Its veins spread as it is hurt.
local VEIN = { color = HEART, fill = 1.3, pulse = 1.1, mirror = true }
art:path({ 14, 64, 30, 58, 40, 64, 56, 66 }, 2.5, 1, VEIN, { phases = { 2, 3 } })
art:path({ 30, 58, 41, 44, 40, 26, 56, 18 }, 2.2, 1, VEIN, { phases = { 3, 3 } })
art:disc(0, 66, 38, DARK)
art:disc(0, 66, 38, { color = BARK, fill = 0, rim = 0.6, stroke = 2.5 })
art:halo(0, 66, 56, HEART, 0.45, { pulse = 1.1 })
art:pill(4, 66, 14, 24, { color = HEART, fill = 1.6, angle = 42, pulse = 1.1 }, BOTH)

art:disc(0, -124, 4, { color = LAMP, fill = 1.5, copies = 5, orbit = 14, pulse = 0.7 })
art:shield(SAP)

return art
