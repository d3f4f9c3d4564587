-- A perk is a power-up that never drops and lasts the run. Only a card grants it.
game.powerup("long_reach", {
  name = "Long reach",
  description = "A paddle 12% wider, for good.",
  glyph = "↔",
  color = "#5cf2a5",
  weight = 0,
  duration = "run",
  stacking = "stack",
  modifiers = { paddle_width = { mul = 1.12 } },
})
