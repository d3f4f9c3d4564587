local perk = require("gauntlet.perk")

local BOLTS, PAUSE = 3, 0.12

perk.declare("capacitor", "capsule", {
  name = "Capacitor",
  description = "Each capsule that you catch throws 3 bolts of lightning.",
  glyph = "±",
  worth = 5.5,
  data = { gives = { "lightning" }, likes = { "capsules" } },
  timers = {
    throw = function(ctx)
      perk.bolts(ctx, ctx:paddle(), 1)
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
