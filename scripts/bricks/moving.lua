local looks = require("shared.bricks.looks")
local movers = require("shared.bricks.movers")
local placed = require("shared.bricks.placed")

game.brick("moving", {
  name = "Shuttle",
  description = "Slides from side to side, and breaks at a touch.",
  points = 30,
  color = "#5fd0ff",
  style = "none",
  art = looks.SHUTTLE,
  on = placed.handlers("moving", "moving_brick", function(ctx)
    movers.slide(ctx, "moving", "moving_brick", false)
  end),
})
