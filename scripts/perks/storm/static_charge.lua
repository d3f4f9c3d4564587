local perk = require("gauntlet.perk")

local EVERY = 3

perk.declare("static_charge", "storm", {
  name = "Static Charge",
  description = "Every 3rd bounce off a wall throws a bolt at the nearest brick.",
  glyph = "≋",
  worth = 7,
  data = { most = 2, gives = { "lightning" } },
  on = {
    wall_hit = function(ctx, event)
      if perk.count(ctx, EVERY) then
        perk.bolts(ctx, event, 1)
      end
    end,
  },
})
