local coins = require("gauntlet.coins")
local perk = require("gauntlet.perk")

local STEP = 0.5 -- seconds. A perk would not hear of the coins that its owner's partner earns.
local COINS, MAX_TIERS, WIDER = 15, 3, 0.1

perk.declare("war_chest", "coin", {
  name = "War Chest",
  description = "Each 15 coins that you keep, up to 45, add 10% to the paddle and 1 to every hit.",
  glyph = "⛃",
  worth = 4.5,
  data = { likes = { "coins" }, changes_play = true },
  timers = {
    recount = function(ctx)
      local state, tiers = ctx:state_for(ctx.this), math.min(coins.of(ctx) // COINS, MAX_TIERS)
      if tiers == (state.tiers or 0) then
        return
      end
      if tiers > (state.tiers or 0) then
        perk.announce(ctx, "war_chest", ctx:paddle().x, ctx:paddle().y)
      end
      state.tiers = tiers
      ctx:set_modifier("paddle_width", { mul = 1 + WIDER * tiers })
      ctx:set_modifier("ball_damage", { add = tiers })
      local studs = {}
      for stud = 1, tiers do
        studs[stud] = { shape = "round", x = 0.12 * (stud - (tiers + 1) / 2), size = 0.55, fill = 1.2, rim = 1.8 }
      end
      ctx:draw("studs", { on = "paddle", art = tiers > 0 and studs, color = coins.COLOR, owner = ctx.this })
    end,
  },
  on = { collected = perk.repeating(STEP, "recount") },
})
