game.powerup("wide", {
  name = "Wide",
  description = "A wider paddle.",
  glyph = "↔",
  color = "#5cf2a5",
  weight = 4,
  points = 25,
  duration = 14,
  group = "paddle_size",
  modifiers = { paddle_width = { mul = 1.5 } },
})
