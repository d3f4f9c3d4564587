local perk = require("gauntlet.perk")

perk.declare("sugar_rush", "capsule", {
  name = "Sugar Rush",
  description = "Each capsule that you catch gives 1 cell of energy.",
  glyph = "❖",
  worth = 3.5,
  data = { gives = { "energy" }, likes = { "capsules" } },
  on = {
    capsule_caught = function(ctx, event)
      ctx:emit("add_energy", { amount = 1 })
      ctx:sparks({ x = event.data.x, y = event.data.y, count = 20, speed = 320, color = perk.COLORS.power })
    end,
  },
})
