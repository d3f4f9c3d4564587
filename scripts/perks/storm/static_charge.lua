local perk = require("gauntlet.perk")

local EVERY = 3

perk.declare("static_charge", "storm", {
  name = "Static Charge",
  description = "Every 3rd bounce off a wall throws a bolt at the nearest brick.",
  glyph = "≋",
  data = { most = 2, gives = { "lightning" } },
  on = {
    wall_hit = function(ctx, event)
      if perk.count(ctx, EVERY) then
        ctx:emit("bolt", { x = event.x, y = event.y })
      end
    end,
  },
})
