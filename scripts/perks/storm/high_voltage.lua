local perk = require("gauntlet.perk")

perk.declare("high_voltage", "storm", {
  name = "High Voltage",
  description = "Every bolt hits 2 harder: enough to break armour.",
  glyph = "⚡",
  worth = 4.5,
  data = { needs = { "lightning" } },
  modifiers = { bolt_hits = { add = 2 } },
})
