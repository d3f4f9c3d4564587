-- Each peg in a shot is worth more than the last, and sounds higher. A long shot wins its ball back.
local PEGS_FOR_A_BALL = 12
local POINTS_A_SPARE_BALL = 1000

game.rule("scoring", {
  modes = { "pegs" },
  state = { run = 0 },
  on = {
    ball_launched = function(ctx)
      ctx.state.run = 0
    end,
    brick_broken = function(ctx, event)
      local run = ctx.state.run + 1
      ctx.state.run = run
      event.points, event.pitch = event.points * run, math.min(2 * run, 30)
      if run % PEGS_FOR_A_BALL == 0 then
        ctx:add_lives(1)
        ctx:sound("free_ball")
        ctx:popup(ctx:text("long-shot"), event.x, event.y - 30, "#ffe27a")
      end
      if ctx.required_left == 0 then
        ctx:focus({ x = event.x, y = event.y, zoom = 1.4, speed = 0.3, seconds = 1.2 })
      end
    end,
    level_cleared = function(ctx, event)
      event.points = POINTS_A_SPARE_BALL * (ctx.lives - 1)
    end,
    -- Every shot ends with the ball falling out, so that is no shock here.
    ball_lost = function(_, event)
      event.shake, event.sparks = 0, 6
    end,
    life_lost = function(_, event)
      event.shake, event.sparks = 0, 0
    end,
  },
})
