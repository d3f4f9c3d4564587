local balls = require("shared.balls")
local beams = require("gauntlet.beams")
local perk = require("gauntlet.perk")

local SECONDS, MAX_LINKS = 1.2, 3
local LINK = { width = 4, hits = 1, color = perk.COLORS.swarm }

perk.declare("tether", "swarm", {
  name = "Tether",
  description = "Every 1.2 seconds a beam joins your balls, and hits all that lies between them.",
  glyph = "☍",
  worth = 5.5,
  data = { rarity = "rare", needs = { "balls" } },
  timers = {
    link = function(ctx)
      local flying = ctx.required_left > 0 and balls.flying(ctx) or {}
      for place = 2, math.min(#flying, MAX_LINKS + 1) do
        beams.cut(ctx, flying[place - 1], flying[place], LINK)
      end
    end,
  },
  on = { collected = perk.repeating(SECONDS, "link") },
})
