local Sketch = require("shared.boss.sketch")
local parts = require("shared.boss.parts")

local VIOLET, GOLD, DANGER = "#c88cff", "#ffd890", "#ff5468"

local night = Sketch.new(100, 100)
night:box(0, 0, 100, 100, { color = "#010004", fill = 1 })
parts.define("eclipse_night", night, { behind = true })

local gate = Sketch.new(150, 150)
gate:disc(0, 0, 150, { color = VIOLET, fill = 0.04, rim = 0.7, glow = true, pulse = 2 })
for ring = 1, 3 do
  local style = { color = VIOLET, fill = 1.2, glow = true, copies = 2 + 2 * ring, orbit = 420 / ring, angle = -18 }
  gate:pill(0, -21 * ring, 10 + 6 * ring, 2.5, style)
end
parts.define("eclipse_gate", gate)

-- A decoy dies at one hit. It has as many `hits` as the boss only so that it shows the same phase's corona.
parts.define("eclipse_decoy", require("actors.bosses.eclipse.picture"), {
  color = VIOLET,
  unbreakable = false,
  hits = 3 * Sketch.PHASE_HITS,
  contact = "pass",
  points = 25,
  break_sound = "boss_warp",
  on = {
    actor_hit = function(ctx, event)
      ctx:destroy_actor(event.actor)
    end,
  },
})

local star = Sketch.round(26)
star:spike(0, -38, 18, 80, { color = DANGER, fill = 0, fill_to = 0.8, glow = true })
star:spike(0, -10, 9, 16, { color = DANGER, fill = 1.8, copies = 5, orbit = 240 })
star:disc(0, 0, 13, { color = DANGER, fill = 0.03, rim = 1.8 })
parts.hazard("eclipse_star", star)

local scorch = Sketch.new(40, 60, 20)
scorch:halo(0, 10, 80, DANGER, 0.8)
scorch:spike(0, -20, 7, 30, { color = GOLD, fill = 0.4, fill_to = 1.5, glow = true, copies = 9, orbit = 200 })
parts.hazard("eclipse_scorch", scorch)

local flare = Sketch.new(60, 300)
flare:pill(0, 10, 60, 310, { color = "#ff70c8", fill = 0.05, fill_to = 0.5, glow = true, blur = 16 })
flare:spike(0, 0, 58, 300, { color = GOLD, fill = 0.02, rim = 1.6, stroke = 2 })
flare:spike(0, 20, 36, 260, { color = "#020008", fill = 1 })
flare:spike(22, 70, 20, 160, { color = VIOLET, fill = 0.05, rim = 1.6, angle = 4, mirror = true })
parts.hazard("eclipse_flare", flare, { color = VIOLET, gravity = 2200 })
