-- Delivers the shop's Supplies: good capsules fall above the buyer's paddle at the first launch of the next levels.
local drops = require("shared.drops")
local schedule = require("gauntlet.schedule")

local LEVELS, CAPSULES = 3, 2
local HEIGHT, GAP = 170, 70 -- how far above the paddle the first capsule starts, and each other one above that

game.event("order_supplies", { description = "Its seat gets good capsules at the start of the next levels." })

game.rule("gauntlet_supplies", {
  modes = schedule.MODES,
  state = { levels_left = {} }, -- by seat
  on = {
    order_supplies = function(ctx)
      ctx.state.levels_left[ctx.seat] = (ctx.state.levels_left[ctx.seat] or 0) + LEVELS
    end,
    ball_launched = function(ctx)
      if ctx.level_state.is_done then
        return
      end
      ctx.level_state.is_done = true
      for seat, left in pairs(ctx.state.levels_left) do
        ctx.state.levels_left[seat] = left > 1 and left - 1 or nil
        ctx:act_for(seat)
        local paddle = ctx:paddle()
        for capsule = 1, CAPSULES do
          drops.random(ctx, paddle.x, paddle.y - HEIGHT - GAP * (capsule - 1), true)
        end
      end
    end,
  },
})
