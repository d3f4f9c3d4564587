-- A ball has four speeds, and the paddle two sizes. Each new ball starts with the first of both.
local SPEEDS = { 1, 1.25, 1.5, 1.8 }
local GEAR_AFTER_HITS = { [4] = 2, [12] = 3 } -- by how often the paddle has hit the ball

local function shift_up(ctx, gear)
  ctx.state.gear = math.max(ctx.state.gear, gear)
  ctx:set_modifier("ball_speed", { mul = SPEEDS[ctx.state.gear] })
end

game.rule("pace", {
  modes = { "retro" },
  state = { gear = 1, hits = 0 },
  on = {
    ball_served = function(ctx)
      ctx.state.gear, ctx.state.hits = 1, 0
      ctx:set_modifier("ball_speed", nil)
      ctx:set_modifier("paddle_width", nil)
    end,
    paddle_hit = function(ctx)
      ctx.state.hits = ctx.state.hits + 1
      shift_up(ctx, GEAR_AFTER_HITS[ctx.state.hits] or 1)
    end,
    brick_broken = function(ctx, event)
      if ctx:definition(event.kind).data.is_fast then
        shift_up(ctx, #SPEEDS)
      end
    end,
    wall_hit = function(ctx, event)
      if event.side == "top" then
        ctx:set_modifier("paddle_width", { mul = 0.5 })
      end
    end,
  },
})
