local perk = require("gauntlet.perk")

perk.declare("connoisseur", "coin", {
  name = "Connoisseur",
  description = "Every hand has 1 more card, and play earns 25% more coins.",
  glyph = "♤",
  worth = 6,
  data = { rarity = "rare", gives = { "coins" }, pays_later = true },
  modifiers = { hand_size = { add = 1 }, coin_gain = { add = 0.25 } },
})
