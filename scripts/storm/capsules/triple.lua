local swarm = require("storm.swarm")

local COLOR = "#ff7ad0"

game.powerup("storm_triple", swarm.capsule({
  name = "Threefold",
  description = "Every ball becomes three.",
  glyph = "3×",
  color = COLOR,
  weight = 4,
  sound = "storm_swell",
  on = {
    collected = function(ctx)
      swarm.split(ctx, { -28, 28 }, COLOR)
    end,
  },
}))
