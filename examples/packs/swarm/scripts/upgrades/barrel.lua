game.powerup("barrel", {
  name = "Extra barrel",
  description = "One more shot in each volley, but 20% fewer volleys.",
  modes = { "invasion" },
  glyph = "V",
  color = "#5cf2e6",
  duration = "run",
  stacking = "stack",
  modifiers = { barrels = { add = 1 }, fire_rate = { mul = 0.8 } },
})
