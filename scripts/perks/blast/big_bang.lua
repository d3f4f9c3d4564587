local perk = require("gauntlet.perk")

perk.declare("big_bang", "blast", {
  name = "Big Bang",
  description = "Every blast reaches 40% further.",
  glyph = "❂",
  worth = 5.5,
  data = { most = 3, needs = { "blasts" } },
  modifiers = { blast_size = { add = 0.4 } },
})
