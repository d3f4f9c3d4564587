local perk = require("gauntlet.perk")

perk.declare("long_arms", "guard", {
  name = "Long Arms",
  description = "The paddle is 15% wider.",
  glyph = "⇔",
  worth = 7,
  data = { rarity = "rare", most = 3 },
  modifiers = { paddle_width = { mul = 1.15 } },
})
