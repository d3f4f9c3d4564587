local effects = require("shared.lasting")
local paddles = require("shared.paddles")
local seats = require("shared.seats")

local STEP = 0.05 -- seconds
local STEPS = 14 -- steps in one full cycle from side to side
local SWING = 22 -- degrees to each side
local MAX_BALLS = 16

game.powerup("wobble", {
  name = "Wobble",
  description = "The ball weaves from side to side.",
  glyph = "≈",
  art = require("icons.capsules").wobble,
  color = "#ff5cc0",
  bad = true,
  weight = 1,
  points = 150,
  fall_speed = 165,
  duration = 8,
  group = "ball_course",
  sound = "mishap",
  data = { tier = 3 },
  state = { step = 0 },
  ball_color = "#ff5cc0",
  ball_art = { { shape = "round", x = 0.3, size = 1.7, fill = 0, rim = 1.2, stroke = 1, copies = 2, orbit = 500 } },
  timers = {
    weave = function(ctx)
      local key, paddle = seats.key(ctx, "step"), ctx:paddle()
      local step = ctx.state[key] or 0
      ctx.state[key] = (step + 1) % STEPS
      local turn = SWING * (math.sin(2 * math.pi * (step + 1) / STEPS) - math.sin(2 * math.pi * step / STEPS))
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS, ctx.seat)) do
        if not ball.held and not effects.is_nearly_horizontal(paddles.relative_angle(paddle, ball.angle) + turn) then
          ctx:set_ball(ball.id, { angle = ball.angle + turn })
        end
      end
    end,
  },
  on = {
    collected = function(ctx)
      effects.ensure_timer(ctx, STEP, "weave")
    end,
  },
})
