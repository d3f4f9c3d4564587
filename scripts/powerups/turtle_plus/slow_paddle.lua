game.powerup("turtle_slow_paddle", {
  name = "Slower paddle",
  description = "The paddle drags, under keys and mouse alike.",
  modes = { "turtle_plus" },
  glyph = "Zz",
  color = "#ff5fd0",
  bad = true,
  sound = "mishap",
  weight = 2,
  fall_speed = 110,
  duration = 10,
  modifiers = { paddle_speed = { mul = 0.6 }, pointer_speed = { mul = 0.6 } },
})
