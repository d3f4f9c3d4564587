local perk = require("gauntlet.perk")

perk.declare("ascetic", "trade", {
  name = "Ascetic",
  description = "The paddle is 20% wider and balls hit 1 harder, but your breaks drop no capsules.",
  glyph = "∅",
  worth = 5,
  data = { has_price = true },
  modifiers = { paddle_width = { mul = 1.2 }, ball_damage = { add = 1 }, drop_chance = { mul = 0 } },
  paddle_art = { { shape = "round", size = 0.8, fill = 0, rim = 1.8 } },
})
