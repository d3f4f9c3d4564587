local energy = require("ability.energy")
local perk = require("gauntlet.perk")

perk.declare("overflow", "power", {
  name = "Overflow",
  description = "Save your energy: each return throws 1 bolt for every full cell in the meter.",
  glyph = "≣",
  worth = 7.5,
  data = { rarity = "rare", gives = { "lightning" }, likes = { "battery" }, changes_play = true },
  on = {
    paddle_hit = function(ctx, event)
      perk.bolts(ctx, event, math.floor(energy.of(ctx)))
    end,
  },
})
