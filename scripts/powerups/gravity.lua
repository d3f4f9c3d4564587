-- This turns the ball and leaves its speed alone. The stat `ball_gravity` would stop a ball that went straight up,
-- and leave each one faster or slower than it found it.
local lasting = require("shared.lasting")

local STEP = 0.05 -- seconds
local TURN = 34 -- degrees a second, for a ball that flies level
local WAY_DOWN = 115 -- the angle for a ball that is flying level when this ends
local MOST_BALLS = 16

game.powerup("gravity", {
  name = "Gravity",
  description = "The ball flies in arcs, so only a steep shot reaches the bricks.",
  glyph = "↓",
  color = "#e8604f",
  bad = true,
  weight = 0.9,
  points = 150,
  fall_speed = 210,
  duration = 9,
  group = "ball_course",
  sound = "mishap",
  data = { tier = 4 },
  ball_color = "#ff8a70",
  ball_art = { { shape = "round", width = 2.5, height = 0.8, angle = 25, fill = 0, rim = 1.5, stroke = 1.3 } },
  timers = {
    sink = function(ctx)
      for _, ball in ipairs(ctx:all_balls(MOST_BALLS)) do
        if not ball.held then
          ctx:set_ball(ball.id, { angle = ball.angle + TURN * STEP * math.sin(math.rad(ball.angle)) })
        end
      end
    end,
  },
  on = {
    collected = function(ctx)
      lasting.every(ctx, STEP, "sink")
    end,
    expired = function(ctx)
      for _, ball in ipairs(ctx:all_balls(MOST_BALLS)) do
        if not ball.held and lasting.is_flat(ball.angle) then
          ctx:set_ball(ball.id, { angle = ball.angle < 0 and -WAY_DOWN or WAY_DOWN })
        end
      end
    end,
  },
})
