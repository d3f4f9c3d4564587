game.powerup("wide", {
  name = "Wide",
  description = "A wider paddle.",
  glyph = "↔",
  art = require("icons.capsules").wide,
  color = game.tunable("colour", "#5cf2a5"),
  weight = 4,
  points = 25,
  duration = game.tunable("seconds", 14, { min = 1, max = 60 }),
  group = "paddle_size",
  modifiers = { paddle_width = { mul = game.tunable("width", 1.5, { min = 1, max = 4, step = 0.05 }) } },
})
