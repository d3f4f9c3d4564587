local perk = require("gauntlet.perk")

local CHANCE, REACH = 0.6, 70

perk.declare("wildfire", "fire", {
  name = "Wildfire",
  description = "A brick that burns down has a 60% chance to set a neighbour on fire.",
  glyph = "⚶",
  worth = 7.5,
  data = { rarity = "rare", needs = { "fire" } },
  on = {
    burned_down = function(ctx, event)
      if ctx:random() < CHANCE then
        ctx:emit("set_fire", { x = event.data.x, y = event.data.y, reach = REACH })
      end
    end,
  },
})
