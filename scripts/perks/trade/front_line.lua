local darts = require("gauntlet.darts")
local perk = require("gauntlet.perk")

local DARTS = 2

perk.declare("front_line", "trade", {
  name = "Front Line",
  description = "Each return fires 2 darts at the bricks, but the paddle moves up close to them.",
  glyph = "⊼",
  worth = 4.5,
  data = { gives = { "shots" }, has_price = true, changes_play = true },
  modifiers = { paddle_gap = { add = 70 } },
  on = {
    paddle_hit = function(ctx)
      darts.aim(ctx, ctx:paddle_point(0, 10), DARTS, perk.COLORS.trade)
    end,
  },
})
