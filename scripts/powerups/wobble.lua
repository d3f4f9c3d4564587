local lasting = require("shared.lasting")

local STEP = 0.05 -- seconds
local STEPS = 14 -- to a whole weave
local SWING = 22 -- degrees to each side
local MOST_BALLS = 16

game.powerup("wobble", {
  name = "Wobble",
  description = "The ball weaves from side to side.",
  glyph = "≈",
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
      local step = ctx.state.step
      ctx.state.step = (step + 1) % STEPS
      local turn = SWING * (math.sin(2 * math.pi * (step + 1) / STEPS) - math.sin(2 * math.pi * step / STEPS))
      for _, ball in ipairs(ctx:all_balls(MOST_BALLS)) do
        if not ball.held and not lasting.is_flat(ball.angle + turn) then
          ctx:set_ball(ball.id, { angle = ball.angle + turn })
        end
      end
    end,
  },
  on = {
    collected = function(ctx)
      lasting.every(ctx, STEP, "weave")
    end,
  },
})
