local perk = require("gauntlet.perk")

perk.declare("closing_storm", "storm", {
  name = "Closing Storm",
  description = "Overcharge, which hunts down a level's last bricks, comes 7 bricks sooner.",
  glyph = "☈",
  worth = 5,
  data = { most = 2 },
  modifiers = { finale_bricks = { add = 7 } },
})
