local turtle = require("shared.turtle")

game.mode("turtle", turtle.mode({
  name = "Turtle",
  description = "One life, sixteen bricks, and every rebound a little crooked.",
  art = require("pictures.modes.turtle")("#7fe0a0"),
  accent = "#7fe0a0",
  levels = { "turtle/wall" },
}))
