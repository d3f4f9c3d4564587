local perk = require("gauntlet.perk")

local BRICKS, BEYOND = 2, 70 -- how many bricks catch fire, and how far outside the blast they can be

perk.declare("incendiary", "fire", {
  name = "Incendiary",
  description = "Every blast sets 2 bricks that survive it on fire, to burn for 3 hits.",
  glyph = "✹",
  worth = 7,
  data = { needs = { "blasts" }, gives = { "fire" } },
  on = {
    blast = function(ctx, event)
      local blast = event.data
      local reach = blast.radius * ctx:stat("blast_size") + BEYOND
      ctx:emit("set_fire", { x = blast.x, y = blast.y, count = BRICKS, reach = reach })
    end,
  },
})
