-- A brick's corner can leave the ball flying almost horizontally. This steepens its path at the next wall.
local worlds = require("shared.worlds")

local MIN_SLOPE = 14 -- degrees from horizontal

game.rule("no_flat_rallies", {
  modes = { "combo", "diario", "turtle_plus", table.unpack(worlds.MODES) },
  on = {
    wall_hit = function(ctx, event)
      local ball = ctx:ball(event.ball)
      if not ball then
        return
      end
      local slope = 90 - math.abs(ball.angle)
      if math.abs(slope) < MIN_SLOPE - 0.5 then
        local angle = slope > 0 and 90 - MIN_SLOPE or 90 + MIN_SLOPE
        ctx:set_ball(ball.id, { angle = ball.angle < 0 and -angle or angle })
      end
    end,
  },
})
