local perk = require("gauntlet.perk")

local OFFERS = 2

perk.declare("tunnel_vision", "trade", {
  name = "Tunnel Vision",
  description = "Choose 2 more perks now, but every hand has 1 card fewer.",
  glyph = "◎",
  worth = 7,
  data = { rarity = "rare", has_price = true },
  modifiers = { hand_size = { add = -1 } },
  on = {
    collected = function(ctx)
      for _ = 1, OFFERS do
        ctx:emit("deal")
      end
    end,
  },
})
