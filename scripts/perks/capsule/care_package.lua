local drops = require("shared.drops")
local perk = require("gauntlet.perk")

local CAPSULES, PAUSE, HEIGHT = 2, 2.5, 200

perk.declare("care_package", "capsule", {
  name = "Care Package",
  description = "As each level begins, 2 good capsules fall above the paddle.",
  glyph = "✉",
  worth = 4,
  data = { gives = { "capsules" } },
  timers = {
    send = function(ctx)
      if ctx.required_left > 0 then
        local at = ctx:paddle_point(0, HEIGHT)
        drops.random(ctx, at.x, at.y, true)
        ctx:ring(at.x, at.y, 60, perk.COLORS.capsule)
        ctx:sound("brick_gift", { x = at.x })
      end
    end,
  },
  on = {
    rally_began = function(ctx)
      for capsule = 1, CAPSULES do
        ctx:after(PAUSE * (capsule - 1), "send", nil, "level")
      end
    end,
  },
})
