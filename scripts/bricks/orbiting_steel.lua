local looks = require("shared.bricks.looks")
local movers = require("shared.bricks.movers")
local placed = require("shared.bricks.placed")

game.brick("orbiting_steel", {
  name = "Circling shield",
  description = "Steel that circles a hub and guards it.",
  unbreakable = true,
  color = looks.STEEL,
  timers = movers.orbit_timers,
  on = placed.handlers("orbiting_steel", "orbiting_shield", function(ctx, edit)
    movers.orbit(ctx, "orbiting_steel", "orbiting_shield", edit)
  end),
})
