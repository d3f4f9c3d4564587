-- This turns a seat's balls back towards its side without changing their speed. The stat `ball_gravity` would stop
-- a ball that went straight up, and would leave each ball faster or slower when the effect ended.
local effects = require("shared.lasting")
local paddles = require("shared.paddles")

local STEP = 0.05 -- seconds
local TURN = 34 -- degrees a second, for a ball that flies horizontally
local FINAL_ANGLE = 115 -- A ball that is nearly horizontal when the effect ends is given this angle.
local MAX_BALLS = 16

game.powerup("gravity", {
  name = "Gravity",
  description = "The ball flies in arcs, so only a steep shot reaches the bricks.",
  glyph = "↓",
  art = require("icons.capsules").gravity,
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
      local paddle = ctx:paddle()
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS, ctx.seat)) do
        if not ball.held then
          local slant = math.sin(math.rad(paddles.relative_angle(paddle, ball.angle)))
          ctx:set_ball(ball.id, { angle = ball.angle + TURN * STEP * slant })
        end
      end
    end,
  },
  on = {
    collected = function(ctx)
      effects.ensure_timer(ctx, STEP, "sink")
    end,
    expired = function(ctx)
      local paddle = ctx:paddle()
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS, ctx.seat)) do
        local angle = paddles.relative_angle(paddle, ball.angle)
        if not ball.held and effects.is_nearly_horizontal(angle) then
          ctx:set_ball(ball.id, { angle = (paddle.angle or 0) + (angle < 0 and -FINAL_ANGLE or FINAL_ANGLE) })
        end
      end
    end,
  },
})
