-- Keeps co-op about as hard as playing alone. Each player has only half of the floor to guard, and the one who is not
-- under the ball is free to fetch capsules.
local coop = require("shared.coop")

local WIDTH = game.tunable("paddle width", 0.8, { min = 0.3, max = 1.5, step = 0.05 })
local DROPS = game.tunable("drops", 0.67, { min = 0, max = 2 })

game.rule("coop_balance", {
  modes = coop.MODES,
  on = {
    game_started = function(ctx)
      if ctx.seat_count > 1 then
        ctx:set_modifier("paddle_width", { mul = WIDTH })
        ctx:set_modifier("drop_chance", { mul = DROPS })
      end
    end,
  },
})
