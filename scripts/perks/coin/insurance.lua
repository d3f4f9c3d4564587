local coins = require("gauntlet.coins")
local perk = require("gauntlet.perk")

local FIRST_PRICE, RISE = 10, 10

perk.declare("insurance", "coin", {
  name = "Insurance",
  description = "Lose your last ball, and 10 coins buy it back. Each claim costs 10 more.",
  glyph = "☂",
  worth = 6.5,
  data = { rarity = "rare", likes = { "coins" }, saves = true, has_price = true },
  priority = -2, -- A save that costs no coins is used first.
  on = {
    last_ball_lost = function(ctx, event)
      local state, x = ctx:state_for(ctx.this), event.data.x
      local price = state.price or FIRST_PRICE
      if ctx.balls == 0 and coins.of(ctx) >= price then
        state.price = price + RISE
        coins.add(ctx, -price)
        perk.rescue(ctx, "insurance", x)
        ctx:popup("−" .. price, math.max(70, math.min(x, ctx.width - 70)), ctx.height - 100, coins.COLOR)
      end
    end,
  },
})
