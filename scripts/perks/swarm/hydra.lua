local balls = require("shared.balls")
local perk = require("gauntlet.perk")

local HEADS, TURN = 4, 28

perk.declare("hydra", "swarm", {
  name = "Hydra",
  description = "Lose a ball while another flies, and that one splits in two, 4 times a level.",
  glyph = "♆",
  worth = 10,
  data = { fuses = { "twin_serve", "mitosis" }, gives = { "balls" } },
  on = {
    ball_lost = function(ctx)
      local level, highest = perk.for_level(ctx), nil
      for _, ball in ipairs(balls.flying(ctx)) do
        highest = (not highest or ball.y < highest.y) and ball or highest
      end
      if highest and (level.grown or 0) < HEADS then
        level.grown = (level.grown or 0) + 1
        perk.add_ball(ctx, highest.x, highest.y, highest.angle > 0 and -TURN or TURN)
        perk.announce(ctx, "hydra", highest.x, highest.y)
      end
    end,
  },
})
