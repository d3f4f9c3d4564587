game.powerup("rapid", {
  name = "Rapid fire",
  description = "Shoot 40% faster.",
  modes = { "invasion" },
  glyph = "»",
  color = "#ffd84f",
  duration = "run",
  stacking = "stack",
  modifiers = { fire_rate = { mul = 1.4 } },
})
