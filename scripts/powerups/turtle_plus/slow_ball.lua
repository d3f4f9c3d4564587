game.powerup("turtle_slow_ball", {
  name = "Slower ball",
  description = "Every ball slows down.",
  modes = { "turtle_plus" },
  glyph = "S",
  color = "#8fb0ff",
  weight = 3,
  fall_speed = 110,
  duration = 10,
  group = "turtle_ball_speed",
  modifiers = { ball_speed = { mul = 0.7 } },
})
