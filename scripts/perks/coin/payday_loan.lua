local coins = require("gauntlet.coins")
local perk = require("gauntlet.perk")

local COINS = 50

perk.declare("payday_loan", "coin", {
  name = "Payday Loan",
  description = "Gain 50 coins now, but earn 40% fewer for the rest of the run.",
  glyph = "₵",
  worth = 3.5,
  data = { has_price = true },
  modifiers = { coin_gain = { mul = 0.6 } },
  on = {
    collected = function(ctx)
      coins.add(ctx, COINS)
    end,
  },
})
