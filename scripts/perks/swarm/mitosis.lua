local perk = require("gauntlet.perk")

local EVERY = 12

perk.declare("mitosis", "swarm", {
  name = "Mitosis",
  description = "Every 12th brick that breaks lets out a new ball.",
  glyph = "⚭",
  worth = 8,
  data = { rarity = "rare", most = 2, gives = { "balls" } },
  on = {
    brick_broken = function(ctx, event)
      -- If no ball is left, the life is already lost, and adding a ball would stop the next serve.
      if perk.count(ctx, EVERY) and ctx.balls > 0 and perk.add_ball(ctx, event.x, event.y, ctx:random(-50, 50)) then
        perk.announce(ctx, "mitosis", event.x, event.y)
      end
    end,
  },
})
