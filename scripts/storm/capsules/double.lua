local swarm = require("storm.swarm")

local COLOR = "#ffd84f"

game.powerup("storm_double", swarm.capsule({
  name = "Twofold",
  description = "Every ball becomes two.",
  glyph = "×2",
  art = require("icons.capsules").storm_double,
  color = COLOR,
  weight = 5,
  sound = "storm_swell",
  on = {
    collected = function(ctx)
      swarm.split(ctx, { ctx:random() < 0.5 and -35 or 35 }, COLOR)
    end,
  },
}))
