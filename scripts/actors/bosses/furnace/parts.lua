local Sketch = require("shared.boss.sketch")
local parts = require("shared.boss.parts")

local IRON, COPPER, FIRE, WHITE_HOT = "#a9b8d6", "#ff9450", "#ff5a1e", "#ffd060"
local KEG_RADIUS = 80

local door = Sketch.new(54, 64)
door:box(0, 0, 54, 64, { color = IRON, fill = 0.2, fill_to = 0.05, rim = 1.2, corner = 6 })
for slot = -1, 1 do
  door:pill(13 * slot, 0, 5, 34, { color = FIRE, fill = 0.3, fill_to = 1.3, pulse = 0.8 })
  door:pill(13 * slot, 0, 6, 36, { color = WHITE_HOT, fill = 1.8, pulse = 3, pose = "straining" })
end
for _, y in ipairs({ -25, 25 }) do
  door:disc(19, y, 4.5, { color = IRON, fill = 1, mirror = true })
end
parts.define("furnace_door", door)

local keg = Sketch.new(44, 50, 13)
keg:halo(0, 0, 70, FIRE, 0.2, { pulse = 1 })
keg:path({ 0, -24, 3, -32, 10, -35 }, 2, 2, { color = WHITE_HOT, fill = 0.5 })
keg:diamond(11, -36, 10, { color = WHITE_HOT, fill = 2, spin = 240, pulse = 2 })
keg:box(0, 0, 44, 50, { color = FIRE, fill = 0.3, fill_to = 0.06, rim = 1.6, corner = 13 })
for _, y in ipairs({ -16, 16 }) do
  keg:box(0, y, 45, 4, { color = IRON, fill = 0.5, corner = 2 })
end
keg:spike(0, -6, 6, 12, { color = WHITE_HOT, fill = 1.6, copies = 8 })
parts.define("furnace_keg", keg, {
  color = COPPER,
  unbreakable = false,
  contact = "bounce",
  points = 25,
  on = {
    actor_destroyed = function(ctx, event)
      ctx:emit("blast", { x = event.x, y = event.y, radius = KEG_RADIUS, hits = 1 })
    end,
  },
})

local column = Sketch.new(66, 260)
column:pill(0, 20, 70, 260, { color = FIRE, fill = 0.1, fill_to = 0.5, glow = true, blur = 24 })
for tongue, shift in ipairs({ -20, 20, -9, 10, 0 }) do
  local height = 130 + 26 * tongue
  local style = { color = FIRE, fill = 1.2, fill_to = 0.4, corner = 3, pulse = 1.5 + 0.25 * tongue }
  column:spike(shift, 130 - height / 2, 40, height, style, { angle = shift / 6 })
  column:diamond(1.4 * shift, -30 - 21 * tongue, 7, { color = WHITE_HOT, fill = 1.5, spin = 200 })
end
column:spike(0, 45, 34, 170, { color = WHITE_HOT, fill = 1.2, fill_to = 0.7, blur = 5 })
parts.hazard("furnace_flame", column, { color = COPPER, gravity = 1900 })

local coal = Sketch.round(26)
coal:halo(0, 0, 46, FIRE, 0.6)
coal:box(0, 0, 21, 21, { color = "#ff5468", fill = 0.04, rim = 2, corner = 4, spin = 220 })
coal:spike(0, 0, 10, 10, { color = WHITE_HOT, fill = 1.4, spin = 220 })
coal:diamond(0, -19, 6, { color = COPPER, fill = 1.6, copies = 3, orbit = -300 })
parts.hazard("furnace_coal", coal, { gravity = 520 })
