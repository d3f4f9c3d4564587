local perk = require("gauntlet.perk")

local RADIUS, HITS = 70, 2
local PAUSE = 0.18 -- seconds, so that it is seen apart from the smash

perk.declare("aftershock", "power", {
  name = "Aftershock",
  description = "Every smash ends in a wide blast, worth 2 hits.",
  glyph = "◌",
  worth = 4.5,
  data = { gives = { "blasts" }, likes = { "energy" } },
  timers = {
    explode = function(ctx, at)
      perk.blast(ctx, at, RADIUS, HITS)
    end,
  },
  on = {
    smash_ended = function(ctx, event)
      ctx:after(PAUSE, "explode", event.data, "level")
    end,
  },
})
