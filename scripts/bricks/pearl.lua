local looks = require("shared.bricks.looks")

local MOST_BALLS = 24
local LEAST_LEAN, MOST_LEAN = 15, 50 -- degrees from straight up
local NACRE = "#f0e4ff"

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
    { shape = "round", size = 0.66, color = NACRE, fill = 0.6, fill_to = 0.16 },
    { shape = "round", x = -0.03, y = -0.12, size = 0.16, color = NACRE, fill = 0.85 },
  }, 7),
  on = {
    brick_broken = function(ctx, event)
      -- A fuse can break it after the last ball has gone, when a new one would take the serve's place.
      local serve_is_due = ctx.balls == 0 and ctx:stat("auto_serve") > 0
      if ctx.balls < MOST_BALLS and not serve_is_due then
        local lean = ctx:random(LEAST_LEAN, MOST_LEAN) * (ctx:random(2) == 1 and -1 or 1)
        ctx:spawn_ball({ x = event.x, y = event.y, angle = lean })
        ctx:ring(event.x, event.y, 46, NACRE)
      end
    end,
  },
})
