local balls = require("shared.balls")
local bots = require("ability.bots")
local perk = require("gauntlet.perk")

local SLOWER = 0.6

perk.declare("time_warp", "power", {
  name = "Time Warp",
  description = "While you hold the button, balls fly 40% slower. Holding costs 40% less.",
  glyph = "◷",
  worth = 5.5,
  data = { rarity = "rare", likes = { "energy" }, changes_play = true },
  modifiers = { hold_cost = { mul = 0.6 } },
  bot = bots.holding(bots.to_save),
  on = {
    hold_began = function(ctx)
      ctx:set_modifier("ball_speed", { mul = SLOWER }, nil, "all")
      ctx:sound("perk_warp", { pitch = -7 })
      for _, ball in ipairs(balls.flying(ctx)) do
        ctx:ring(ball.x, ball.y, 70, perk.COLORS.power)
      end
    end,
    hold_ended = function(ctx)
      ctx:set_modifier("ball_speed", nil, nil, "all")
    end,
  },
})
