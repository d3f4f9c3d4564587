game.powerup("heavy", {
  name = "Heavy shot",
  description = "Each shot does one more hit of damage.",
  modes = { "invasion" },
  glyph = "!",
  color = "#ff8a2e",
  duration = "run",
  stacking = "stack",
  modifiers = { shot_damage = { add = 1 } },
})
