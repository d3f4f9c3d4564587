local looks = require("shared.bricks.looks")
local movers = require("shared.bricks.movers")
local placed = require("shared.bricks.placed")

game.brick("orbiting", {
  name = "Satellite",
  description = "Circles a hub, and breaks at a touch.",
  points = 30,
  color = "#7fe8d0",
  style = "none",
  art = looks.tile(looks.CIRCLING),
  timers = movers.orbit_timers,
  on = placed.handlers("orbiting", "orbiting_brick", function(ctx, edit)
    movers.orbit(ctx, "orbiting", "orbiting_brick", edit)
  end),
})
