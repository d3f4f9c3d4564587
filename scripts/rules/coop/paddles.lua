-- Each of two players has only half of the floor to guard, so their paddles are narrower than a lone player's.
local coop = require("shared.coop")

local WIDTH = game.tunable("width", 0.85, { min = 0.3, max = 1.5, step = 0.05 })

game.rule("coop_paddles", {
  modes = coop.MODES,
  on = {
    game_started = function(ctx)
      if ctx.seat_count > 1 then
        ctx:set_modifier("paddle_width", { mul = WIDTH })
      end
    end,
  },
})
