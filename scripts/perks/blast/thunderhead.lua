local perk = require("gauntlet.perk")

local PAUSE = 0.12 -- seconds to wait, so that the bolt does not pick a brick that the blast is about to break

perk.declare("thunderhead", "blast", {
  name = "Thunderhead",
  description = "Every blast throws 1 bolt of lightning.",
  glyph = "☁",
  worth = 6.5,
  data = { rarity = "rare", needs = { "blasts" }, gives = { "lightning" } },
  timers = {
    throw = function(ctx, at)
      ctx:emit("bolt", at)
    end,
  },
  on = {
    blast = function(ctx, event)
      ctx:after(PAUSE, "throw", { x = event.data.x, y = event.data.y }, "level")
    end,
  },
})
