local perk = require("gauntlet.perk")

local LIVES = 2

perk.declare("second_wind", "guard", {
  name = "Second Wind",
  description = "Gain 2 lives now.",
  glyph = "☥",
  worth = 7,
  data = { rarity = "epic", saves = true },
  on = {
    collected = function(ctx, event)
      if event.effect == ctx.this then
        ctx:add_lives(LIVES)
        ctx:popup(("+%d ♥"):format(LIVES), event.x, event.y - 30, perk.COLORS.guard)
      end
    end,
  },
})
