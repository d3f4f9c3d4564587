local perk = require("gauntlet.perk")

local CHANCE, RADIUS = 0.12, 36
local FUSE = 0.2 -- seconds

perk.declare("volatile", "blast", {
  name = "Volatile",
  description = "Each brick has a 12% chance to explode as it breaks.",
  glyph = "☢",
  worth = 4,
  data = { most = 3, gives = { "blasts" } },
  timers = {
    explode = function(ctx, at)
      perk.blast(ctx, at, RADIUS)
    end,
  },
  on = {
    brick_broken = function(ctx, event)
      if ctx:random() < CHANCE then
        ctx:after(FUSE, "explode", { x = event.x, y = event.y }, "level")
      end
    end,
  },
})
