local perk = require("gauntlet.perk")

local LONGER = 0.75

perk.declare("slow_burn", "capsule", {
  name = "Slow Burn",
  description = "The good capsules that you catch last 75% longer.",
  glyph = "◔",
  worth = 3,
  data = { likes = { "capsules" } },
  on = {
    capsule_caught = function(ctx, event)
      local caught = event.data
      local powerup = ctx:definition(caught.powerup)
      if caught.effect and type(powerup.duration) == "number" and not powerup.bad then
        ctx:extend(caught.effect, powerup.duration * LONGER)
        ctx:popup(("◔ +%.0f s"):format(powerup.duration * LONGER), caught.x, caught.y - 56, perk.COLORS.capsule)
      end
    end,
  },
})
