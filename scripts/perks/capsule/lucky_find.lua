local perk = require("gauntlet.perk")

perk.declare("lucky_find", "capsule", {
  name = "Lucky Find",
  description = "Bricks drop capsules 60% more often.",
  glyph = "♣",
  worth = 4,
  data = { most = 2, gives = { "capsules" } },
  modifiers = { drop_chance = { mul = 1.6 } },
})
