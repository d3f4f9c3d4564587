local diario = require("shared.diario")

game.powerup("diario_wide", diario.capsule({
  name = "Wider paddle",
  description = "A quarter wider, for the rest of the level.",
  glyph = "↔",
  color = "#00ffff",
  fall_speed = 60,
  points = 10,
  duration = "level",
  stacking = "stack",
  modifiers = { paddle_width = { mul = 1.25 } },
}))
