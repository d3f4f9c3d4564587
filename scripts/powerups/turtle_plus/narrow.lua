game.powerup("turtle_narrow", {
  name = "Narrower paddle",
  description = "The paddle shrinks.",
  modes = { "turtle_plus" },
  glyph = "›‹",
  color = "#ff5468",
  bad = true,
  sound = "mishap",
  weight = 2,
  fall_speed = 110,
  duration = 10,
  group = "turtle_paddle_size",
  modifiers = { paddle_width = { mul = 0.6 } },
})
