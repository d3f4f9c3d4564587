game.powerup("turtle_wide", {
  name = "Wider paddle",
  description = "The paddle grows by half.",
  modes = { "turtle_plus" },
  glyph = "↔",
  color = "#5cf2a5",
  weight = 3,
  fall_speed = 110,
  duration = 10,
  group = "turtle_paddle_size",
  modifiers = { paddle_width = { mul = 1.5 } },
})
