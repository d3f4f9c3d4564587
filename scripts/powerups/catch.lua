local balls = require("shared.balls")

local HOLD = 2.5 -- seconds until a caught ball leaves by itself

game.powerup("catch", {
  name = "Catch",
  description = "The ball sticks to the paddle until you launch it, or for a few seconds.",
  glyph = "U",
  art = require("icons.capsules").catch,
  color = "#b6f25c",
  weight = 2.5,
  points = 25,
  duration = 14,
  data = { tier = 1 },
  modifiers = { ball_sticky = { add = 1 } },
  ball_art = { -- shows where a held ball will go
    { shape = "round", y = -1.4, size = 0.26, fill = 1.3 },
    { shape = "round", y = -2.3, size = 0.22, fill = 0.9 },
    { shape = "round", y = -3.2, size = 0.18, fill = 0.6 },
  },
  paddle_art = {
    { shape = "round", y = -0.45, width = 0.9, height = 0.4, fill = 1.1, fill_to = 0.5 },
    { shape = "round", x = 0.3, y = -0.15, width = 0.05, height = 0.7, fill = 0.8, mirror = true },
    { shape = "round", x = 0.1, y = -0.22, width = 0.05, height = 0.5, fill = 0.8, mirror = true },
  },
  timers = {
    let_go = balls.let_go,
  },
  on = {
    paddle_hit = function(ctx, event)
      local ball = ctx:ball(event.ball)
      if ball and ball.held then
        local state = ctx:state_for(ball.id)
        if state.timer then
          ctx:remove(state.timer)
        end
        -- The ball owns the timer, so it is released even if the effect ends first.
        state.timer = ctx:after(HOLD, "let_go", ball.id, ball.id)
        ctx:sound("ball_caught", { x = ball.x })
      end
    end,
  },
})
