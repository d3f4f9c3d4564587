local perk = require("gauntlet.perk")

local SWEET_SPOT = 0.4 -- a fraction of the paddle's width

perk.declare("lightning_rod", "storm", {
  name = "Lightning Rod",
  description = "A return from the middle 40% of the paddle throws a bolt.",
  glyph = "⊥",
  data = { most = 2, gives = { "lightning" } },
  paddle_art = { { shape = "round", width = SWEET_SPOT, height = 0.7, fill = 0.6, rim = 1.9 } },
  on = {
    paddle_hit = function(ctx, event)
      if math.abs(event.offset) <= SWEET_SPOT then
        ctx:emit("bolt", { x = event.x, y = event.y })
      end
    end,
  },
})
