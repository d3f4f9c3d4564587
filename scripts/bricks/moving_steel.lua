local looks = require("shared.bricks.looks")
local movers = require("shared.bricks.movers")
local placed = require("shared.bricks.placed")

game.brick("moving_steel", {
  name = "Sliding shield",
  description = "Steel that slides from side to side, so time your shot.",
  unbreakable = true,
  color = looks.STEEL,
  on = placed.handlers("moving_steel", "moving_shield", function(ctx)
    movers.slide(ctx, "moving_steel", "moving_shield", true)
  end),
})
