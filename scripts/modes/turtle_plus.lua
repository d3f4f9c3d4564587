local turtle = require("shared.turtle")

game.mode("turtle_plus", turtle.mode({
  name = "Turtle Plus",
  description = "Turtle with four walls, falling pills, a jump and spare balls.",
  art = require("pictures.modes.turtle")("#7fd8e0", true),
  accent = "#7fd8e0",
  rebound_jitter = 8,
  levels = { "turtle/wall", "turtle/chequers", "turtle/steps", "turtle/shell" },
}))
