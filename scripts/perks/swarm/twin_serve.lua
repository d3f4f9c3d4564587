local perk = require("gauntlet.perk")

local SPREAD = 16 -- degrees from one ball to the next

perk.declare("twin_serve", "swarm", {
  name = "Twin Serve",
  description = "Every serve launches 1 more ball.",
  glyph = "●●",
  worth = 5.5,
  data = { most = 3, gives = { "balls" } },
  on = {
    ball_served = function(ctx)
      ctx:state_for(ctx.this).spent = false
      ctx.level_state.twins = 0
    end,
    ball_launched = function(ctx, event)
      local state, ball = ctx:state_for(ctx.this), ctx:ball(event.ball)
      -- Only the first launch after a serve counts, and not the release of a caught ball.
      if state.spent or not ball then
        return
      end
      local twins = (ctx.level_state.twins or 0) + 1
      state.spent, ctx.level_state.twins = true, twins
      perk.add_ball(ctx, ball.x, ball.y, ball.angle + SPREAD * twins * (ball.angle > 0 and -1 or 1))
    end,
  },
})
