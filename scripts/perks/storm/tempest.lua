local beams = require("gauntlet.beams")
local effects = require("shared.lasting")
local perk = require("gauntlet.perk")

local EVERY = 4
local RECHARGE = 1.5 -- seconds
local PILLAR = { width = 14, hits = 2, color = "#d8eeff", jagged = true }

perk.declare("tempest", "storm", {
  name = "Tempest",
  description = "Every 4th bolt calls down a pillar of lightning, worth 2 hits to a whole column.",
  glyph = "☔",
  worth = 8,
  data = { fuses = { "static_charge", "forked_bolts" }, likes = { "lightning" } },
  on = {
    bolt = function(ctx)
      local target = perk.count(ctx, EVERY) and effects.try_cooldown(ctx, RECHARGE) and perk.at_random(ctx, 1)[1]
      if target then
        beams.cut(ctx, { x = target.x, y = 0 }, { x = target.x, y = 0.7 * ctx.height }, PILLAR)
        ctx:sound("perk_boom", { x = target.x, pitch = 5, volume = 0.6 })
      end
    end,
  },
})
