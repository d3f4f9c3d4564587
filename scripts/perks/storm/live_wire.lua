local perk = require("gauntlet.perk")

local CHANCE = 0.25

perk.declare("live_wire", "storm", {
  name = "Live Wire",
  description = "Each brick that a ball breaks has a 25% chance to throw a bolt.",
  glyph = "☇",
  worth = 4.5,
  data = { most = 3, gives = { "lightning" } },
  on = {
    brick_broken = function(ctx, event)
      if event.ball and ctx:random() < CHANCE then
        perk.bolts(ctx, event, 1)
      end
    end,
  },
})
