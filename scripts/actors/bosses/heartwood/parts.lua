local Sketch = require("shared.boss.sketch")
local parts = require("shared.boss.parts")

local LEAF, BARK, SAP, DANGER = "#5ce070", "#c08858", "#c8ff70", "#ff5468"

local bud = Sketch.new(20, 20)
bud:halo(0, 0, 34, SAP, 0.3, { pulse = 2 })
bud:path({ 0, 10, 0, 0 }, 2, 2, { color = SAP, fill = 1 })
bud:pill(5, -3, 6, 12, { color = SAP, fill = 1.2, angle = 50, mirror = true })
parts.define("heartwood_bud", bud)

local hedge, THORNY = Sketch.new(52, 28), { hits = { 2, 2 }, mirror = true }
for _, thorn in ipairs({ { 8, 15, 170 }, { 22, 11, 135 }, { 16, -14, 25 } }) do
  hedge:spike(thorn[1], thorn[2], 7, 13, { color = "#ffe0b0", fill = 0.9, angle = thorn[3] }, THORNY)
end
hedge:disc(14, 1, 25, { color = LEAF, fill = 0.2, fill_to = 0.03, rim = 1, stroke = 1.2, mirror = true })
hedge:disc(0, -1, 29, { color = LEAF, fill = 0.4, fill_to = 0.05, rim = 1.4, stroke = 1.2 })
hedge:pill(4, -1, 4, 11, { color = SAP, fill = 0.9, angle = 40, mirror = true, hits = { 1, 1 } })
hedge:disc(4, 0, 8, { color = "#ff5c9c", fill = 1.1, copies = 5, hits = { 2, 2 } })
hedge:disc(0, 0, 5, { color = "#ffe070", fill = 1.3, hits = { 2, 2 } })
parts.define("heartwood_hedge", hedge, { color = LEAF, unbreakable = false, hits = 2, contact = "bounce", points = 5 })

local seed = Sketch.new(26, 26)
seed:pill(4, -11, 9, 20, { color = DANGER, fill = 0.5, fill_to = 0.1, rim = 1.7, angle = 20, copies = 3, orbit = 420 })
seed:disc(0, 0, 11, { color = BARK, fill = 0.2, rim = 1.6 })
parts.hazard("heartwood_seed", seed)

local root = Sketch.new(56, 190)
for _, stem in ipairs({ { -16, -9, 120, -110 }, { 16, 8, 140, 120 }, { 0, -3, 196, 60 } }) do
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
