local perk = require("gauntlet.perk")

local NARROWER, MAX_MISSES = 0.06, 5

perk.declare("gluttony", "capsule", {
  name = "Gluttony",
  description = "Capsules drop ×2.5, but each good one missed takes 6% off the paddle for the level.",
  glyph = "∪",
  worth = 3.5,
  data = { gives = { "capsules" }, has_price = true, changes_play = true },
  modifiers = { drop_chance = { mul = 2.5 } },
  on = {
    good_capsule_missed = function(ctx, event)
      local level = perk.for_level(ctx)
      if (level.misses or 0) < MAX_MISSES and perk.is_in_rally(ctx) then
        level.misses = (level.misses or 0) + 1
        ctx:set_modifier("paddle_width", { mul = 1 - NARROWER * level.misses }, "level")
        ctx:popup(("−%.0f%%"):format(100 * NARROWER), ctx:paddle().x, ctx:paddle().y - 24, perk.COLORS.trade)
        ctx:sound("perk_tick", { x = event.data.x, pitch = -12 })
      end
    end,
  },
})
