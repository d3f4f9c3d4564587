local perk = require("gauntlet.perk")

local SWEET_SPOT = 0.4 -- a fraction of the paddle's width

perk.declare("lightning_rod", "storm", {
  name = "Lightning Rod",
  description = "A return from the middle 40% of the paddle throws a bolt.",
  glyph = "⊥",
  worth = 6.5,
  data = { most = 2, gives = { "lightning" }, changes_play = true },
  paddle_art = { { shape = "round", width = SWEET_SPOT, height = 0.7, fill = 0.6, rim = 1.9 } },
  on = {
    paddle_hit = function(ctx, event)
      if math.abs(event.offset) <= SWEET_SPOT then
        perk.bolts(ctx, event, 1)
      end
    end,
  },
})
