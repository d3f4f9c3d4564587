local perk = require("gauntlet.perk")

perk.declare("follow_through", "power", {
  name = "Follow Through",
  description = "A smash ploughs through 3 more bricks, and your paddle's hold is 30% stronger.",
  glyph = "⇞",
  worth = 3,
  data = { most = 2, likes = { "energy" } },
  modifiers = { smash_bricks = { add = 3 }, hold_power = { add = 0.3 } },
})
