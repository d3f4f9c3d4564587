game.powerup("scavenger", {
  name = "Scavenger",
  description = "Bricks drop 50% more capsules.",
  glyph = "+",
  color = "#ffd84f",
  weight = 0,
  duration = "run",
  stacking = "stack",
  modifiers = { drop_chance = { mul = 1.5 } }, -- a stat that base declares in Lua
})
