local perk = require("gauntlet.perk")

local BOLTS, PAUSE = 3, 0.12

perk.declare("capacitor", "guard", {
  name = "Capacitor",
  description = "Each capsule that you catch throws 3 bolts of lightning.",
  glyph = "±",
  data = { gives = { "lightning" } },
  timers = {
    throw = function(ctx)
      ctx:emit("bolt", { x = ctx:paddle().x, y = ctx:paddle().y })
    end,
  },
  on = {
    capsule_caught = function(ctx)
      for bolt = 1, BOLTS do
        ctx:after(PAUSE * bolt, "throw", nil, "level")
      end
    end,
  },
})
