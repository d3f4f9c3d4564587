-- A key makes the paddle jump a long way in the direction that it last moved.
local DISTANCE = 150

game.rule("turtle_jumping", {
  modes = { "turtle_plus" },
  -- This runs after `turtle_serve` has centred the paddle, so that centring does not count as the player's move.
  priority = -1,
  state = { heading = 1, x = 0 },
  on = {
    ball_served = function(ctx)
      ctx.state.heading, ctx.state.x = 1, ctx:paddle().x
    end,
    tick = function(ctx)
      local state, x = ctx.state, ctx:paddle().x
      if x ~= state.x then
        state.heading, state.x = x > state.x and 1 or -1, x
      end
    end,
    action_pressed = function(ctx, event)
      if event.action == "base:turtle_jump" then
        ctx:move_paddle(ctx:paddle().x + ctx.state.heading * DISTANCE)
      end
    end,
  },
})
