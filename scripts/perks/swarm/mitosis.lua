local perk = require("gauntlet.perk")

local EVERY = 12

perk.declare("mitosis", "swarm", {
  name = "Mitosis",
  description = "Every 12th brick that breaks lets out a new ball.",
  glyph = "⚭",
  data = { most = 2, gives = { "balls" } },
  on = {
    brick_broken = function(ctx, event)
      -- With no ball left the life is lost already, and a new one would take the serve's place.
      if perk.count(ctx, EVERY) and ctx.balls > 0 and perk.add_ball(ctx, event.x, event.y, ctx:random(-50, 50)) then
        perk.announce(ctx, "mitosis", event.x, event.y)
      end
    end,
  },
})
