-- Applies the difficulty's number of lives, and its multiplier on the points for a brick.
local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")

game.rule("lb_stakes", {
  modes = common.MODES,
  on = {
    game_started = function(ctx)
      ctx:add_lives(difficulties.chosen(ctx).lives - difficulties.MEDIUM.lives)
    end,
    brick_broken = function(ctx, event)
      if event.kind ~= common.GROWN then
        event.points = difficulties.scale(ctx, event.points)
      end
    end,
  },
})
