-- The ball does not wait on the paddle: it sets off by itself from the centre.
local turtle = require("shared.turtle")

game.rule("turtle_serve", {
  modes = { "turtle", "turtle_plus" },
  on = {
    ball_served = function(ctx, event)
      ctx:set_ball(event.ball, turtle.serve())
      -- It always comes down on the right, and a paddle left at the far wall would barely get there.
      ctx:move_paddle(ctx.width / 2)
    end,
  },
})
