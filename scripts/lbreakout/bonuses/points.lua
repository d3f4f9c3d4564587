local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")

local GOLD = "#ffd84f"

for _, points in ipairs({ 200, 500, 1000, 2000, 5000, 10000 }) do
  common.bonus("lb_points_" .. points, {
    name = (points < 1000 and points or points // 1000 .. ",000") .. " points",
    glyph = points < 1000 and tostring(points) or points // 1000 .. "k",
    color = points < 2000 and "#d8b878" or GOLD,
    on = {
      collected = function(ctx, event)
        event.points = difficulties.scale(ctx, points)
      end,
    },
  })
end

common.bonus("lb_gold_shower", { -- The rule `lb_bonuses` checks for this effect and drops the points.
  name = "Gold shower",
  description = "Each brick that hides no bonus drops 1,000 points.",
  glyph = "$",
  color = GOLD,
  duration = 20,
})
