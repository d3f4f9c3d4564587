-- A brick's corner can leave the ball flying almost horizontally. This steepens its path at the next wall.
local balls = require("shared.balls")
local worlds = require("shared.worlds")

local MIN_SLOPE = 14 -- degrees from horizontal

game.rule("no_flat_rallies", {
  modes = { "combo", "diario", "turtle_plus", table.unpack(worlds.MODES) },
  on = {
    wall_hit = function(ctx, event)
      local ball = ctx:ball(event.ball)
      if ball then
        balls.steepen(ctx, ball, MIN_SLOPE)
      end
    end,
  },
})
