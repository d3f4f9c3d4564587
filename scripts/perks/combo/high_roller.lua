local coins = require("gauntlet.coins")
local perk = require("gauntlet.perk")

local EVERY = 5
local MAX_A_LEVEL = 8 -- Bricks that grow back must not pay without end.

perk.declare("high_roller", "combo", {
  name = "High Roller",
  description = "Every 5th break in a combo pays a coin. Points rise 25%, and the top multiplier by 4.",
  glyph = "♠",
  worth = 3.5,
  data = { most = 3, gives = { "coins" } },
  modifiers = { combo_limit = { add = 4 }, score_factor = { add = 0.25 } },
  on = {
    combo = function(ctx, event)
      local combo = event.data
      local level = perk.for_level(ctx)
      if combo.length % EVERY == 0 and (level.paid or 0) < MAX_A_LEVEL then
        level.paid = (level.paid or 0) + 1
        coins.earn(ctx, 1, combo.x, combo.y)
      end
      if combo.length == math.floor(ctx:stat("combo_limit")) and ctx.level_state.shown ~= ctx.tick then
        ctx.level_state.shown = ctx.tick
        perk.announce(ctx, "high_roller", combo.x, combo.y)
      end
    end,
  },
})
