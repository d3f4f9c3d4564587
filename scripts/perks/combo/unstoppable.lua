local balls = require("shared.balls")
local perk = require("gauntlet.perk")
local seats = require("shared.seats")

local EVERY, SECONDS = 6, 2

perk.declare("unstoppable", "combo", {
  name = "Unstoppable",
  description = "Every 6th break in a combo lets balls plough through bricks for 2 seconds.",
  glyph = "➤",
  worth = 4.5,
  data = { rarity = "rare", needs = { "momentum" } },
  timers = {
    stop = function(ctx)
      ctx:set_modifier("ball_pierce", nil, "level")
    end,
  },
  on = {
    combo = function(ctx, event)
      local level, timer, combo = ctx.level_state, seats.key(ctx, "timer"), event.data
      if combo.length % EVERY ~= 0 then
        return
      end
      if not (level[timer] and ctx:remove(level[timer])) then
        perk.announce(ctx, "unstoppable", combo.x, combo.y)
      end
      ctx:set_modifier("ball_pierce", { add = 1 }, "level")
      level[timer] = ctx:after(SECONDS, "stop", nil, "level")
      for _, ball in ipairs(balls.flying(ctx, ctx.seat)) do
        ctx:ring(ball.x, ball.y, 50, perk.COLORS.combo)
      end
    end,
  },
})
