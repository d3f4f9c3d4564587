local effects = require("shared.lasting")
local perk = require("gauntlet.perk")

local RECHARGE = 5 -- seconds
local EXIT_Y, EXIT_ANGLE = 18, 140
local COLOR = perk.COLORS.wall

game.event("warped", { description = "A ball came out of Wormhole, over the target at its data's `x` and `y`." })

perk.declare("wormhole", "wall", {
  name = "Wormhole",
  description = "A rising ball that meets a side wall comes out above the bricks, every 5 seconds.",
  glyph = "↬",
  worth = 3.5,
  data = { changes_play = true },
  on = {
    wall_hit = function(ctx, event)
      local ball = (event.side == "left" or event.side == "right") and ctx:ball(event.ball)
      local is_rising = ball and math.abs(ball.angle) < 90
      if not (is_rising and ctx.required_left > 0 and effects.try_cooldown(ctx, RECHARGE)) then
        return
      end
      local target = perk.at_random(ctx, 1)[1]
      if target then
        -- It comes out on a slant that leads to the target, and so stays behind the bricks for a while.
        local side = target.x < ctx.width / 2 and -1 or 1
        local back = (target.y - EXIT_Y) * math.tan(math.rad(180 - EXIT_ANGLE))
        local x = math.max(20, math.min(target.x - side * back, ctx.width - 20))
        ctx:set_ball(event.ball, { x = x, y = EXIT_Y, angle = side * EXIT_ANGLE })
        ctx:beam({ x = event.x, y = event.y, to_x = x, to_y = EXIT_Y, width = 2, seconds = 0.5, color = COLOR })
        ctx:ring(event.x, event.y, 60, COLOR)
        ctx:ring(x, EXIT_Y, 90, COLOR)
        ctx:sound("perk_warp", { x = x })
        ctx:emit("warped", { x = target.x, y = target.y })
      end
    end,
  },
})
