local targets = require("shared.targets")

local COLOR = "#bfe3ff"
local BOLTS, HITS, PAUSE = 4, 2, 0.14

game.powerup("thunder", {
  name = "Thunder",
  description = "Lightning strikes four bricks, wherever they hide.",
  glyph = "↯",
  art = require("icons.capsules").thunder,
  color = COLOR,
  weight = 2,
  points = 25,
  timers = {
    strike = function(ctx)
      local all = targets.all(ctx)
      if #all > 0 then
        local target = all[ctx:random(#all)]
        targets.zap(ctx, { x = target.x + ctx:random(-60, 60), y = 0 }, target, HITS, COLOR)
      end
    end,
  },
  on = {
    collected = function(ctx)
      for bolt = 1, BOLTS do
        ctx:after(bolt * PAUSE, "strike", nil, "level")
      end
    end,
  },
})
