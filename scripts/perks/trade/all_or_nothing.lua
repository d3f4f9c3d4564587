local perk = require("gauntlet.perk")

local WIDER, MAX_COUNTED = 0.2, 3

perk.declare("all_or_nothing", "trade", {
  name = "All or Nothing",
  description = "Give up all lives but 1. Each, up to 3, adds 20% to the paddle and 1 to every hit.",
  glyph = "⚅",
  worth = 3,
  data = { rarity = "epic", lives = 3, has_price = true },
  paddle_art = { { shape = "diamond", size = 0.9, fill = 1.2, pulse = 1 } },
  on = {
    collected = function(ctx, event)
      local given = ctx.lives - 1
      if event.effect == ctx.this and given > 0 then
        local counted = math.min(given, MAX_COUNTED)
        ctx:add_lives(-given)
        ctx:set_modifier("paddle_width", { mul = 1 + WIDER * counted })
        ctx:set_modifier("ball_damage", { add = counted })
        ctx:popup(("−%d ♥"):format(given), event.x, event.y - 30, perk.COLORS.trade)
      end
    end,
  },
})
