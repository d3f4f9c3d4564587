local perk = require("gauntlet.perk")

perk.declare("shaped_charge", "blast", {
  name = "Shaped Charge",
  description = "Every blast hits 2 harder, but reaches 15% less far.",
  glyph = "◭",
  worth = 4,
  data = { needs = { "blasts" }, has_price = true },
  modifiers = { blast_hits = { add = 2 }, blast_size = { mul = 0.85 } },
})
