local perk = require("gauntlet.perk")

local CHANCE = 0.25

perk.declare("live_wire", "storm", {
  name = "Live Wire",
  description = "Each brick that a ball breaks has a 25% chance to throw a bolt.",
  glyph = "☇",
  data = { most = 3, gives = { "lightning" } },
  on = {
    brick_broken = function(ctx, event)
      if event.ball and ctx:random() < CHANCE then
        ctx:emit("bolt", { x = event.x, y = event.y })
      end
    end,
  },
})
