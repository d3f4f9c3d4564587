-- A ball takes its stats from whoever last hit it, so a capsule that changes the ball would often do nothing for a
-- pair. A power-up whose `data.team` is true goes to both players when either catches it.
local coop = require("shared.coop")

game.rule("coop_capsules", {
  modes = coop.MODES,
  on = {
    collected = function(ctx, event)
      if ctx.seat_count == 1 or not (event.caught and ctx:definition(event.powerup).data.team) then
        return
      end
      for seat = 1, ctx.seat_count do
        if seat ~= ctx.seat then
          ctx:grant(event.powerup, seat)
        end
      end
    end,
  },
})
