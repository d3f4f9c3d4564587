local beams = require("gauntlet.beams")
local effects = require("shared.lasting")
local perk = require("gauntlet.perk")

local DEPTH = 140
local STEEPEST = 50 -- the most degrees from straight up at which a brick's face counts as its top
local RECHARGE = 0.3 -- seconds
local BEAM = { width = 6, hits = 2, color = perk.COLORS.aim }

perk.declare("backstab", "aim", {
  name = "Backstab",
  description = "Hit a brick from above, and a beam worth 2 hits drives down through those below.",
  glyph = "↧",
  worth = 6,
  data = { rarity = "rare", likes = { "wormhole", "follow_through" }, changes_play = true },
  on = {
    brick_hit = function(ctx, event)
      local is_from_above = event.ball and event.normal and math.abs(event.normal) <= STEEPEST
      if is_from_above and effects.try_cooldown(ctx, RECHARGE) then
        beams.cut(ctx, event, { x = event.x, y = event.y + DEPTH }, BEAM)
      end
    end,
  },
})
