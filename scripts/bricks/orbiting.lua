local looks = require("shared.bricks.looks")
local movers = require("shared.bricks.movers")

game.brick("orbiting", {
  name = "Satellite",
  description = "Circles a hub, and breaks at a touch.",
  points = 30,
  color = "#7fe8d0",
  style = "none",
  art = looks.tile(looks.CIRCLING),
  timers = movers.orbit_timers,
  on = {
    level_started = function(ctx)
      movers.orbit(ctx, "orbiting", "orbiting_brick")
    end,
  },
})
