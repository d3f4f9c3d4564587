local Sketch = require("shared.boss.sketch")
local parts = require("shared.boss.parts")

local SEA, FLESH, PEARL, DANGER = "#4fe0d8", "#ff8fb8", "#d8c8ff", "#ff5468"

-- Two sets of arms, each centred on its root so that it can sway. An arm is a heading, a length and a bend.
local ARMS = {
  nautilus_far_arms = { { -22, 128, 200 }, { -58, 92, -230 }, { -105, 74, 250 }, { -165, 66, -240 }, fill = 0.13 },
  nautilus_near_arms = { { -36, 112, -230 }, { -76, 78, 260 }, { -132, 72, -250 }, { -196, 58, 220 }, fill = 0.34 },
}
for id, arms in pairs(ARMS) do
  local art = Sketch.new(40, 40)
  for _, arm in ipairs(arms) do
    local points = Sketch.curl(0, 0, arm[1], arm[2], arm[3], 13)
    art:path(points, 15, 4.5, { color = FLESH, fill = 3.2 * arms.fill })
    art:path(points, 12.5, 2, { color = FLESH, fill = 0.6 * arms.fill })
    art:disc(points[#points - 1], points[#points], 6, { color = SEA, fill = 1.6, pulse = arm[2] / 150 })
  end
  parts.define(id, art, { behind = true })
end

local pearl = Sketch.round(28)
pearl:disc(0, 0, 28, { color = PEARL, fill = 0.5, fill_to = 0.08, rim = 1.3 })
pearl:disc(2, 4, 13, { color = FLESH, fill = 0.3, glow = true, blur = 8 })
pearl:pill(-5, -6, 9, 5, { color = "#ffffff", fill = 0.8, angle = -40 })
parts.define("nautilus_pearl", pearl, { color = PEARL, unbreakable = false, contact = "bounce", points = 25 })

local bubble = Sketch.round(36)
bubble:disc(0, 0, 38, { color = DANGER, fill = 0.02, fill_to = 0.2, rim = 1.6, glow = true })
bubble:spike(0, -7, 5, 11, { color = DANGER, fill = 1.5, copies = 7, orbit = 60 })
bubble:path(Sketch.arc(0, 0, 14.5, -70, -20, 2), 2, 2, { color = "#ffffff", fill = 0.8 })
parts.hazard("nautilus_bubble", bubble, { color = DANGER, unbreakable = false, contact = "pass", points = 10 })

local spout = Sketch.new(64, 210, 32)
spout:pill(0, 10, 64, 230, { color = SEA, fill = 0.34, fill_to = 0.06, glow = true, blur = 12 })
for jet = 0, 2 do
  spout:pill(11 * jet, 14 * jet, 4, 200 - 28 * jet, { color = SEA, fill = 1.1, fill_to = 0.1, mirror = true })
  spout:disc(15 * jet, -96 + 5 * jet * jet, 30 - 6 * jet, { color = SEA, fill = 0.25, rim = 1.5, mirror = true })
end
parts.hazard("nautilus_spout", spout, { color = SEA, gravity = 1700 })

local spine = Sketch.new(14, 30, 7)
spine:spike(0, -22, 8, 40, { color = DANGER, fill = 0, fill_to = 0.6, glow = true })
spine:spike(0, 0, 14, 32, { color = DANGER, fill = 0.1, rim = 1.9, angle = 180 })
parts.hazard("nautilus_spine", spine)
