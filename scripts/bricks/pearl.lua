local looks = require("shared.bricks.looks")

local MAX_BALLS = 24
local MIN_ANGLE, MAX_ANGLE = 15, 50 -- degrees from straight up
local PEARL_COLOR = "#f0e4ff"

game.brick("pearl", {
  name = "Oyster",
  description = "Its pearl becomes an extra ball.",
  points = 25,
  color = "#ff9fd0",
  style = "none",
  break_sound = "brick_gift",
  art = looks.tile({
    { shape = "line", x = 0.1, y = 0.3, to = { 0.4, 0.06 }, fill = 0.5, fill_to = 1.1, mirror = true },
    { shape = "line", x = 0.08, y = 0.2, to = { 0.3, -0.26 }, fill = 0.5, fill_to = 1.1, mirror = true },
    { shape = "round", size = 0.66, color = PEARL_COLOR, fill = 0.6, fill_to = 0.16 },
    { shape = "round", x = -0.03, y = -0.12, size = 0.16, color = PEARL_COLOR, fill = 0.85 },
  }, 7),
  on = {
    brick_broken = function(ctx, event)
      -- A delayed blast can break this brick after the last ball is lost. A new ball then would stop the next serve.
      local serve_is_due = ctx.balls == 0 and ctx:stat("auto_serve") > 0
      if ctx.balls < MAX_BALLS and not serve_is_due then
        local angle = ctx:random(MIN_ANGLE, MAX_ANGLE) * (ctx:random(2) == 1 and -1 or 1)
        ctx:spawn_ball({ x = event.x, y = event.y, angle = angle })
        ctx:ring(event.x, event.y, 46, PEARL_COLOR)
      end
    end,
  },
})
