local perk = require("gauntlet.perk")

local EVERY, RADIUS = 4, 44
local PAUSE = 0.15 -- seconds to wait, so that a chain of blasts visibly spreads

perk.declare("crescendo", "combo", {
  name = "Crescendo",
  description = "Every 4th break in a combo sets off a blast.",
  glyph = "♫",
  worth = 6.5,
  data = { rarity = "rare", gives = { "blasts" }, likes = { "momentum" } },
  timers = {
    explode = function(ctx, at)
      perk.blast(ctx, at, RADIUS)
      ctx:popup("♫", at.x, at.y, perk.COLORS.combo)
    end,
  },
  on = {
    combo = function(ctx, event)
      if event.data.length % EVERY == 0 then
        ctx:after(PAUSE, "explode", event.data, "level")
      end
    end,
  },
})
