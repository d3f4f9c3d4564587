local swarm = require("storm.swarm")

local COLOR = "#ff7ad0"

game.powerup("storm_triple", swarm.capsule({
  name = "Threefold",
  description = "Every ball becomes three.",
  glyph = "3×",
  art = require("icons.capsules").storm_triple,
  color = COLOR,
  weight = 4,
  sound = "storm_swell",
  on = {
    collected = function(ctx)
      swarm.split(ctx, { -28, 28 }, COLOR)
    end,
  },
}))
