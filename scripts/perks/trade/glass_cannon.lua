local perk = require("gauntlet.perk")

perk.declare("glass_cannon", "trade", {
  name = "Glass Cannon",
  description = "Balls hit 2 harder, but the paddle is 20% narrower.",
  glyph = "⚔",
  worth = 2,
  data = { has_price = true },
  modifiers = { ball_damage = { add = 2 }, paddle_width = { mul = 0.8 } },
  paddle_art = { { shape = "diamond", x = 0.42, size = 0.8, fill = 0.6, rim = 1.8, mirror = true } },
})
