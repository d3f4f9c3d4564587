local Sketch = require("shared.boss.sketch")
local parts = require("shared.boss.parts")

local LEAF, BARK, SAP, DANGER = "#5ce070", "#c08858", "#c8ff70", "#ff5468"

local bud = Sketch.new(20, 20)
bud:halo(0, 0, 34, SAP, 0.3, { pulse = 2 })
bud:path({ 0, 10, 0, 0 }, 2, 2, { color = SAP, fill = 1 })
bud:pill(5, -3, 6, 12, { color = SAP, fill = 1.2, angle = 50, mirror = true })
parts.define("heartwood_bud", bud)

local hedge, THORNY = Sketch.new(52, 28, 14), { hits = { 2, 2 }, mirror = true }
for _, thorn in ipairs({ { 8, 15, 170 }, { 22, 11, 135 }, { 16, -14, 25 } }) do
  hedge:spike(thorn[1], thorn[2], 7, 13, { color = "#ffe0b0", fill = 0.9, angle = thorn[3] }, THORNY)
end
hedge:pill(0, 2, 50, 25, { color = LEAF, fill = 0.06, fill_to = 0.02, rim = 0.7, stroke = 1.2 })
for leaf, angle in ipairs({ 95, 66, 38, 12 }) do
  local x, y = Sketch.polar(19 - leaf, angle)
  local style = { color = LEAF, fill = 0.3 + 0.15 * leaf, fill_to = 0.04, rim = 1.1, stroke = 0.8, angle = angle }
  hedge:pill(x, 9 + y, 10, 20, style, { mirror = true })
end
hedge:disc(4, 0, 8, { color = "#ff5c9c", fill = 1.1, copies = 5, hits = { 2, 2 } })
hedge:disc(0, 0, 5, { color = "#ffe070", fill = 1.3, hits = { 2, 2 } })
parts.define("heartwood_hedge", hedge, { color = LEAF, unbreakable = false, hits = 2, contact = "bounce", points = 5 })

local seed = Sketch.round(26)
seed:pill(4, -11, 9, 20, { color = DANGER, fill = 0.5, fill_to = 0.1, rim = 1.7, angle = 20, copies = 3, orbit = 420 })
seed:disc(0, 0, 11, { color = BARK, fill = 0.2, rim = 1.6 })
parts.hazard("heartwood_seed", seed)

local root = Sketch.new(56, 190)
for _, stem in ipairs({ { -16, -7, 130, 60 }, { 16, 6, 150, -50 }, { 0, -4, 196, 50 } }) do
  local points = Sketch.curl(stem[1], 100, stem[2], stem[3], stem[4], 7)
  for joint = 2, 5 do
    local side = joint % 2 * 2 - 1
    local x, y = points[2 * joint - 1] + side * (17 - 2 * joint), points[2 * joint]
    root:spike(x, y, 8, 17, { color = DANGER, fill = 1.4, angle = 60 * side })
  end
  root:path(points, 27, 5, { color = BARK, fill = 1.2 })
  root:path(points, 24, 2, { color = BARK, fill = 0.1 })
end
parts.hazard("heartwood_root", root, { color = BARK, gravity = 1300 })
