local SPLASH = 6 -- how far beyond the ball's edge a brick is hit too

game.powerup("big_ball", {
  name = "Big ball",
  description = "The ball swells, and hits every brick that it brushes.",
  glyph = "●",
  art = require("icons.capsules").big_ball,
  color = "#7fe0ff",
  weight = 2.2,
  points = 25,
  duration = 12,
  group = "ball_size",
  data = { tier = 2 },
  modifiers = { ball_radius = { mul = 1.75 } },
  ball_art = { { shape = "round", size = 1.45, fill = 0, rim = 1.1, stroke = 1.2 } },
  on = {
    brick_hit = function(ctx, event)
      local ball = event.ball and event.hits_left and ctx:ball(event.ball)
      if ball then
        for _, brick in ipairs(ctx:bricks_in({ x = event.x, y = event.y, radius = ball.radius + SPLASH })) do
          if brick.id ~= event.brick and brick.required and brick.hits_left then
            ctx:damage_brick(brick.id)
          end
        end
      end
    end,
  },
})
