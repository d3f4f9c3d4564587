local perk = require("gauntlet.perk")

local BRICKS = 10

perk.declare("scorched_earth", "fire", {
  name = "Scorched Earth",
  description = "Each level begins with 10 bricks on fire, but balls fly 4% faster.",
  glyph = "♒",
  worth = 3,
  data = { gives = { "fire" }, has_price = true },
  modifiers = { ball_speed = { mul = 1.04 } },
  on = {
    rally_began = function(ctx)
      for _, target in ipairs(perk.at_random(ctx, BRICKS)) do
        ctx:emit("set_fire", { x = target.x, y = target.y })
      end
    end,
  },
})
