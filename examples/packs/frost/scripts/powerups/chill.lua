-- Modifiers apply while the effect lasts, so there is nothing to undo.
game.powerup("chill", {
  modes = { "winter" },
  glyph = "C",
  color = "#9df2ff",
  weight = 2,
  points = 25,
  fall_speed = 120,
  duration = 7,
  stacking = "extend",
  modifiers = { ball_speed = { mul = 0.75 }, ball_damage = { add = 1 } },
})
