-- A brick's corner can leave the ball crossing the field almost level. The next wall tilts it.
local worlds = require("shared.worlds")

local LEAST_CLIMB = 14 -- degrees from level

game.rule("no_flat_rallies", {
  modes = { "combo", "diario", "turtle_plus", table.unpack(worlds.MODES) },
  on = {
    wall_hit = function(ctx, event)
      local ball = ctx:ball(event.ball)
      if not ball then
        return
      end
      local climb = 90 - math.abs(ball.angle)
      if math.abs(climb) < LEAST_CLIMB - 0.5 then
        local angle = climb > 0 and 90 - LEAST_CLIMB or 90 + LEAST_CLIMB
        ctx:set_ball(ball.id, { angle = ball.angle < 0 and -angle or angle })
      end
    end,
  },
})
