local perk = require("gauntlet.perk")

local OFFERS = 2

perk.declare("blood_pact", "trade", {
  name = "Blood Pact",
  description = "Give up 1 life, and choose 2 more perks now.",
  glyph = "†",
  worth = 7,
  data = { rarity = "rare", most = 2, lives = 2, has_price = true },
  on = {
    collected = function(ctx, event)
      if event.effect == ctx.this and ctx.lives > 1 then
        ctx:add_lives(-1)
        ctx:popup("−1 ♥", event.x, event.y - 30, perk.COLORS.trade)
        for _ = 1, OFFERS do
          ctx:emit("deal")
        end
      end
    end,
  },
})
