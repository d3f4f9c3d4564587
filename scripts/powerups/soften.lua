local COLOR = "#d4ff5c"
local BANDS, PAUSE = 20, 0.04 -- The wave climbs the field in this many steps, this many seconds apart.

game.powerup("soften", {
  name = "Soften",
  description = "A wave climbs the field and leaves every tough brick one hit from breaking.",
  glyph = "◇",
  art = require("icons.capsules").soften,
  color = COLOR,
  weight = 1.2,
  points = 25,
  sound = "wash",
  data = { tier = 3 },
  timers = {
    climb = function(ctx, band)
      local height = ctx.height / BANDS
      local y = ctx.height - (band - 0.5) * height
      ctx:beam({ x = 0, y = y, to_x = ctx.width, to_y = y, width = 1.5, seconds = 0.16, color = COLOR })
      for _, brick in ipairs(ctx:bricks_in({ x = ctx.width / 2, y = y, width = ctx.width, height = height })) do
        if brick.required and (brick.hits_left or 1) > 1 then
          ctx:set_brick(brick.id, { hits_left = 1 })
          ctx:sparks({ x = brick.x, y = brick.y, count = 5, speed = 110, color = COLOR })
        end
      end
      if band < BANDS then
        ctx:after(PAUSE, "climb", band + 1, "level")
      end
    end,
  },
  on = {
    collected = function(ctx)
      ctx:after(PAUSE, "climb", 1, "level")
    end,
  },
})
