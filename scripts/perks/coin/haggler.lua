local perk = require("gauntlet.perk")

perk.declare("haggler", "coin", {
  name = "Haggler",
  description = "Wares and rerolls cost 30% less, and each hand has 1 free reroll.",
  glyph = "%",
  worth = 5.5,
  data = { likes = { "coins" }, pays_later = true },
  modifiers = { shop_prices = { mul = 0.7 }, free_rerolls = { add = 1 } },
})
