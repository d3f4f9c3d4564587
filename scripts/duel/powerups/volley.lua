local attack = require("duel.attack")

local ANGLES = { -22, 0, 22 }
local SECONDS = 4

attack("duel_volley", {
  name = "Volley",
  description = "Your paddle fires three small balls, which last for four seconds.",
  glyph = "×3",
  art = require("icons.capsules").duel_volley,
  weight = 3,
  timers = {
    vanish = function(ctx, handle)
      local ball = ctx:ball(handle)
      ctx:sparks({ x = ball.x, y = ball.y, count = 10, speed = 120 })
      ctx:remove(handle)
    end,
  },
  on = {
    collected = function(ctx)
      for _, angle in ipairs(ANGLES) do
        local ball = ctx:spawn_ball({ angle = ctx:paddle().angle + angle, size = 0.7 })
        ctx:after(SECONDS, "vanish", ball, ball)
      end
    end,
  },
})
