local perk = require("gauntlet.perk")

perk.declare("forked_bolts", "storm", {
  name = "Forked Bolts",
  description = "Every bolt jumps on to 1 more brick.",
  glyph = "⋔",
  worth = 4.5,
  data = { rarity = "rare", most = 3, needs = { "lightning" } },
  modifiers = { bolt_jumps = { add = 1 } },
})
