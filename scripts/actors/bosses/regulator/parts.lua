local Sketch = require("shared.boss.sketch")
local parts = require("shared.boss.parts")

local BRASS, STEEL, DANGER = "#ffd27a", "#a9b8d6", "#ff5468"
local SOLID = { contact = "bounce", hit_sound = "clank" }

local plate = Sketch.new(34, 34, 8)
plate:box(0, 0, 34, 34, { color = STEEL, fill = 0.24, fill_to = 0.05, rim = 1.4, corner = 8 })
plate:diamond(0, 0, 18, { color = "#7fd8ff", fill = 0.15, rim = 1.5 })
plate:disc(10.5, 10.5, 3.5, { color = STEEL, fill = 1.1, copies = 4 })
parts.define("regulator_shield", plate, Sketch.merge(SOLID, { color = STEEL }))

-- A bell or a gear, which sticks out of the round dial. The boss's own picture shows it, and the boss takes its hits.
local CORNER_HITS = 1000
parts.define("regulator_corner", Sketch.round(54), Sketch.merge(SOLID, {
  color = BRASS,
  unbreakable = false,
  hits = CORNER_HITS,
  data = { boss_part = true },
  on = {
    actor_hit = function(ctx, event)
      local boss = ctx:all_actors("regulator")[1]
      ctx:set_actor(event.actor, { hits_left = CORNER_HITS })
      if boss and (event.ball or event.shot) and event.hits_left < CORNER_HITS then
        ctx:damage_actor(boss.id, CORNER_HITS - event.hits_left)
      end
    end,
  },
}))

local link = Sketch.new(10, 22)
link:pill(0, 0, 9, 24, { color = BRASS, fill = 0, rim = 0.6, stroke = 2 })
parts.define("regulator_link", link)

local bob = Sketch.round(50)
bob:disc(0, 0, 50, { color = BRASS, fill = 0.5, fill_to = 0.06, rim = 1.5 })
bob:disc(0, 0, 34, { color = BRASS, fill = 0.03, rim = 0.9 })
bob:spike(0, -9, 6, 13, { color = BRASS, fill = 1.2, copies = 8, orbit = 30 })
bob:disc(0, 0, 9, { color = "#7fd8ff", fill = 1.2 })
parts.define("regulator_bob", bob, Sketch.merge(SOLID, { color = BRASS }))

local cog = Sketch.round(28)
cog:box(0, -13, 6, 7, { color = DANGER, fill = 1.5, copies = 8, orbit = 300 })
cog:disc(0, 0, 23, { color = DANGER, fill = 0.05, rim = 1.7, stroke = 2.5 })
cog:disc(0, 0, 6, { color = DANGER, fill = 1.5 })
parts.hazard("regulator_cog", cog)

local weight = Sketch.new(70, 56, 12)
weight:box(0, -70, 56, 100, { color = DANGER, fill = 0, fill_to = 0.25, glow = true, blur = 8 })
weight:disc(0, -30, 22, { color = BRASS, fill = 0, rim = 1.2, stroke = 4 })
weight:box(0, 0, 60, 52, { color = BRASS, fill = 0.3, fill_to = 0.04, rim = 1.4, corner = 12 })
weight:box(0, 22, 70, 12, { color = DANGER, fill = 0.3, rim = 1.8, corner = 3 })
weight:spike(0, -3, 24, 20, { color = DANGER, fill = 1.4, angle = 180 })
parts.hazard("regulator_weight", weight, { gravity = 900 })
