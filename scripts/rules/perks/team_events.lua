-- A perk hears only of its own seat's balls. These events have no seat, so in co-op both players' perks hear them.
local schedule = require("gauntlet.schedule")

game.event("rally_began", { description = "A level's first ball has been launched, by any seat." })
game.event("last_ball_lost", { description = "A life is about to go, unless a ball is added. Its data has `x`." })

game.rule("perk_team_events", {
  modes = schedule.MODES,
  priority = -5, -- This runs late, so that anything else that can save the ball is used first.
  on = {
    ball_launched = function(ctx)
      if not ctx.level_state.has_begun then
        ctx.level_state.has_begun = true
        ctx:act_for(nil)
        ctx:emit("rally_began")
      end
    end,
    ball_lost = function(ctx, event)
      -- Several balls can go in one tick, and they cost one life.
      if ctx.balls == 0 and ctx.required_left > 0 and ctx.level_state.lost_at ~= ctx.tick then
        ctx.level_state.lost_at = ctx.tick
        ctx:act_for(nil)
        ctx:emit("last_ball_lost", { x = event.x })
      end
    end,
  },
})
