local balls = require("shared.balls")
local perk = require("gauntlet.perk")

local SECONDS, STAGGER = 3, 0.1

perk.declare("ball_lightning", "swarm", {
  name = "Ball Lightning",
  description = "Every 3 seconds, each ball in flight throws a bolt.",
  glyph = "⊙",
  worth = 8,
  data = { rarity = "rare", needs = { "balls" }, gives = { "lightning" } },
  ball_art = { { shape = "round", size = 2, fill = 0, rim = 0.7, stroke = 1, color = perk.COLORS.storm } },
  timers = {
    charge = function(ctx)
      for place, ball in ipairs(balls.flying(ctx, ctx.seat)) do
        ctx:after(STAGGER * place, "throw", ball.id, ball.id)
      end
    end,
    throw = function(ctx, id)
      local ball = ctx:ball(id)
      if ball then
        perk.bolts(ctx, ball, 1)
      end
    end,
  },
  on = { collected = perk.repeating(SECONDS, "charge") },
})
