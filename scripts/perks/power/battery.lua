local perk = require("gauntlet.perk")

perk.declare("battery", "power", {
  name = "Battery",
  description = "The meter holds 1 more cell of energy, and fills 60% faster.",
  glyph = "▮",
  worth = 3.5,
  data = { most = 2, gives = { "energy" } },
  modifiers = { energy_max = { add = 1 }, energy_gain = { add = 0.6 } },
})
