game.powerup("narrow", {
  name = "Narrow",
  description = "A narrower paddle. It pays well, for those who dare.",
  glyph = "›‹",
  color = "#ff5468",
  bad = true,
  weight = 2,
  points = 150,
  fall_speed = 165,
  duration = 9,
  group = "paddle_size",
  sound = "mishap",
  modifiers = { paddle_width = { mul = 0.65 } },
})
