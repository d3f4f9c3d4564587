local darts = require("gauntlet.darts")
local perk = require("gauntlet.perk")

local LEAST, MOST, GAP = 3, 10, 7

perk.declare("cash_out", "combo", {
  name = "Cash Out",
  description = "End a combo of 3 or more, and the paddle fires a dart for each break, up to 10.",
  glyph = "⋓",
  worth = 5.5,
  data = { gives = { "shots" }, likes = { "momentum" }, changes_play = true },
  priority = 1, -- This runs before `combo_scoring` ends the combo.
  on = {
    paddle_hit = function(ctx)
      local length = perk.combo(ctx)
      if length >= LEAST then
        darts.fan(ctx, ctx:paddle_point(0, 10), math.min(length, MOST), GAP, perk.COLORS.combo)
      end
    end,
  },
})
