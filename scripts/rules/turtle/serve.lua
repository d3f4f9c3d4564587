-- The ball does not wait on the paddle: it sets off by itself from the centre.
local turtle = require("shared.turtle")

game.rule("turtle_serve", {
  modes = { "turtle", "turtle_plus" },
  on = {
    ball_served = function(ctx, event)
      ctx:set_ball(event.ball, turtle.serve())
      -- The ball always comes down on the right, and a paddle at the left wall would barely get there in time.
      ctx:move_paddle(ctx.width / 2)
    end,
  },
})
