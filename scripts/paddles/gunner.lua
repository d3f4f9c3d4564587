local bots = require("ability.bots")
local hold = require("ability.hold")
local paddles = require("shared.paddles")

local COLOR = "#ff8a5c"
local RELOAD = 0.15 -- seconds

require("ability.paddle").declare("gunner", {
  name = "Gunner",
  description = "Hold to fire a cannon from the middle of the paddle.",
  glyph = "↑",
  color = COLOR,
  data = { gives = { "shots" } },
  modifiers = { pull_strength = { mul = 0 } },
  paddle_art = {
    { y = -0.8, width = 0.075, height = 1.3, corner = 2, fill = 1.3, fill_to = 0.3, rim = 1.2, stroke = 1 },
    { shape = "round", width = 0.26, height = 1.15, fill = 0.15, rim = 1.5 },
    { shape = "round", size = 0.4, fill = 2 },
  },
  bot = bots.holding(bots.to_attack(0.7, 0.9)),
  on = {
    holding = function(ctx)
      if hold.is_due(ctx, RELOAD) then
        local x, y = paddles.point(ctx:paddle(), 0, 14)
        ctx:fire({ x = x, y = y, speed = 1100, radius = 4, color = COLOR })
        ctx:sparks({ x = x, y = y, count = 5, speed = 160, color = COLOR })
        ctx:sound("laser_shot", { x = x, pitch = -9 })
        ctx:shake(1.5)
      end
    end,
  },
})
