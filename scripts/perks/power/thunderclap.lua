local perk = require("gauntlet.perk")

local BOLTS, PERFECT_BOLTS = 2, 5

perk.declare("thunderclap", "power", {
  name = "Thunderclap",
  description = "A smash throws 2 bolts. A perfect one throws 5.",
  glyph = "⌁",
  worth = 4.5,
  data = { gives = { "lightning" }, likes = { "energy" }, changes_play = true },
  on = {
    smashed = function(ctx, event)
      perk.bolts(ctx, event.data, event.data.perfect and PERFECT_BOLTS or BOLTS)
    end,
  },
})
