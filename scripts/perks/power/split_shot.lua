local perk = require("gauntlet.perk")

local TURN = 24 -- degrees

perk.declare("split_shot", "power", {
  name = "Split Shot",
  description = "Every smash launches 1 more ball, but costs a quarter more.",
  glyph = "⋎",
  worth = 5.5,
  data = { rarity = "rare", gives = { "balls" }, likes = { "energy" }, has_price = true },
  modifiers = { smash_cost = { mul = 1.25 } },
  on = {
    smashed = function(ctx, event)
      local ball = ctx:ball(event.data.ball)
      if ball then
        perk.add_ball(ctx, ball.x, ball.y, ball.angle + (ball.angle > 0 and -TURN or TURN))
      end
    end,
  },
})
