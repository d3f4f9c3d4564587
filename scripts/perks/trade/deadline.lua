local perk = require("gauntlet.perk")

local RUSH, DUE, COUNTDOWN = 10, 35, 5 -- seconds
local NARROWER = 0.75
local COLOR = perk.COLORS.trade

perk.declare("deadline", "trade", {
  name = "Deadline",
  description = "Balls plough through a level's first 10 seconds. After 35, the paddle shrinks 25%.",
  glyph = "⊠",
  worth = 4,
  data = { likes = { "twin_serve" }, has_price = true },
  timers = {
    slow_down = function(ctx)
      ctx:set_modifier("ball_pierce", nil, "level")
    end,
    count_down = function(ctx, left)
      local paddle = ctx:paddle()
      if ctx.required_left == 0 then
        return
      elseif left > 0 then
        ctx:popup(left, paddle.x, paddle.y - 30, COLOR)
        ctx:sound("perk_tick", { x = paddle.x })
        ctx:after(1, "count_down", left - 1, "level")
      else
        ctx:set_modifier("paddle_width", { mul = NARROWER }, "level")
        ctx:ring(paddle.x, paddle.y, 110, COLOR)
        perk.announce(ctx, "deadline", paddle.x, paddle.y)
      end
    end,
  },
  on = {
    rally_began = function(ctx)
      ctx:set_modifier("ball_pierce", { add = 1 }, "level")
      ctx:sound("ignite")
      ctx:after(RUSH, "slow_down", nil, "level")
      ctx:after(DUE - COUNTDOWN, "count_down", COUNTDOWN, "level")
    end,
  },
})
