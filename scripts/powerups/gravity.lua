-- This turns the ball downwards without changing its speed. It does not use the stat `ball_gravity`, which would stop
-- a ball that went straight up, and would leave each ball faster or slower when the effect ended.
local effects = require("shared.lasting")

local STEP = 0.05 -- seconds
local TURN = 34 -- degrees a second, for a ball that flies horizontally
local FINAL_ANGLE = 115 -- A ball that is nearly horizontal when the effect ends is given this angle.
local MAX_BALLS = 16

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
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS)) do
        if not ball.held then
          ctx:set_ball(ball.id, { angle = ball.angle + TURN * STEP * math.sin(math.rad(ball.angle)) })
        end
      end
    end,
  },
  on = {
    collected = function(ctx)
      effects.ensure_timer(ctx, STEP, "sink")
    end,
    expired = function(ctx)
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS)) do
        if not ball.held and effects.is_nearly_horizontal(ball.angle) then
          ctx:set_ball(ball.id, { angle = ball.angle < 0 and -FINAL_ANGLE or FINAL_ANGLE })
        end
      end
    end,
  },
})
