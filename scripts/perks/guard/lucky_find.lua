local perk = require("gauntlet.perk")

perk.declare("lucky_find", "guard", {
  name = "Lucky Find",
  description = "Bricks drop capsules 60% more often.",
  glyph = "♣",
  data = { most = 2 },
  modifiers = { drop_chance = { mul = 1.6 } },
})
