local beams = require("gauntlet.beams")
local perk = require("gauntlet.perk")

local BEAM = { width = 10, hits = 3, color = "#e6ffff" }

perk.declare("diamond_edge", "aim", {
  name = "Diamond Edge",
  description = "A return from a tip also cuts a beam through the bricks, worth 3 hits to each.",
  glyph = "◈",
  worth = 7.5,
  data = { fuses = { "glass_cannon", "razor_edge" }, changes_play = true },
  on = {
    tip_returned = function(ctx, event)
      local from, target = event.data, perk.at_random(ctx, 1)[1]
      if target and target.y < from.y then
        -- The beam goes on past its target to the ceiling, or to the wall that it meets first.
        local across, share = target.x - from.x, from.y / (from.y - target.y)
        if across ~= 0 then
          share = math.min(share, ((across > 0 and ctx.width or 0) - from.x) / across)
        end
        beams.cut(ctx, from, { x = from.x + share * across, y = from.y + share * (target.y - from.y) }, BEAM)
      end
    end,
  },
})
