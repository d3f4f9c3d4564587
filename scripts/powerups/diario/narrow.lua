local diario = require("shared.diario")

game.powerup("diario_narrow", diario.capsule({
  name = "Narrower paddle",
  description = "A fifth narrower, for the rest of the level. It pays best.",
  glyph = "›‹",
  color = "#ff0000",
  fall_speed = 30,
  points = 100,
  bad = true,
  sound = "mishap",
  duration = "level",
  stacking = "stack",
  modifiers = { paddle_width = { mul = 0.8 } }, -- undoes one `diario_wide` exactly
}))
