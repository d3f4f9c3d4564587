game.powerup("turtle_fast_ball", {
  name = "Faster ball",
  description = "Every ball speeds up.",
  modes = { "turtle_plus" },
  glyph = "F",
  color = "#ff8a4f",
  bad = true,
  sound = "mishap",
  weight = 2,
  fall_speed = 110,
  duration = 10,
  group = "turtle_ball_speed",
  modifiers = { ball_speed = { mul = 1.4 } },
})
