local perk = require("gauntlet.perk")

local EVERY, REACH = 3, 110

perk.declare("kindling", "fire", {
  name = "Kindling",
  description = "Every 3rd hit by a ball sets a brick on fire, which burns for 3 hits.",
  glyph = "♦",
  worth = 5.5,
  data = { most = 2, gives = { "fire" } },
  ball_art = { { shape = "triangle", y = 1.1, width = 0.7, height = 1.2, angle = 180, fill = 1.4, pulse = 3 } },
  on = {
    brick_hit = function(ctx, event)
      if event.ball and perk.count(ctx, EVERY) then
        ctx:emit("set_fire", { x = event.x, y = event.y, reach = REACH })
      end
    end,
  },
})
