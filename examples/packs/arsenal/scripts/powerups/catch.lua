game.powerup("catch", {
  name = "Catch",
  description = "The ball sticks to the paddle until you launch it.",
  glyph = "U",
  color = "#b6f25c",
  weight = 2,
  points = 25,
  duration = 14,
  modifiers = { ball_sticky = { add = 1 } },
})
