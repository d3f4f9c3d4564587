local perk = require("gauntlet.perk")

local PAUSE = 0.12 -- seconds: the blast has cleared its ground by then

perk.declare("thunderhead", "blast", {
  name = "Thunderhead",
  description = "Every blast throws 1 bolt of lightning.",
  glyph = "☁",
  data = { needs = { "blasts" }, gives = { "lightning" } },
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
