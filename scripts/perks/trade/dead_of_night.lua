local balls = require("shared.balls")
local perk = require("gauntlet.perk")

local SECONDS = 2

perk.declare("dead_of_night", "trade", {
  name = "Dead of Night",
  description = "A bolt falls every 2 seconds, but bricks far from a ball fade from sight.",
  glyph = "☾",
  worth = 8,
  data = { rarity = "rare", gives = { "lightning" }, has_price = true },
  modifiers = { darkness = { add = 0.8 } },
  timers = {
    fall = function(ctx)
      if #balls.flying(ctx) > 0 then
        ctx:emit("bolt", { x = ctx.width * ctx:random(), y = 0 })
      end
    end,
  },
  on = { collected = perk.repeating(SECONDS, "fall") },
})
