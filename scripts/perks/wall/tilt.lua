local perk = require("gauntlet.perk")

local EVERY = 8

perk.declare("tilt", "wall", {
  name = "Tilt",
  description = "Every 8th bounce off a wall splits the ball in two.",
  glyph = "⋈",
  worth = 10,
  data = { fuses = { "pinball", "bank_shot" }, gives = { "balls" } },
  on = {
    wall_hit = function(ctx, event)
      local ball = ctx.required_left > 0 and perk.count(ctx, EVERY) and ctx:ball(event.ball)
      if ball and perk.add_ball(ctx, ball.x, ball.y, ctx:random(20, 50) * (ball.x < ctx.width / 2 and 1 or -1)) then
        perk.announce(ctx, "tilt", ball.x, ball.y)
        ctx:shake(5)
      end
    end,
  },
})
