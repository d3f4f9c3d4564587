local swarm = require("storm.swarm")

local COLOR = "#c8a8ff"
local WIDTH = game.tunable("width", 12, { min = 4, max = 40 })
local STRIDE, SWERVE = 60, 45 -- how far each segment of the bolt climbs, and the most that it goes sideways
local STEPS = 12 -- the points along each segment at which bricks are broken

game.powerup("storm_fissure", swarm.capsule({
  name = "Fissure",
  description = "Lightning from the paddle splits the picture, for the swarm to pour into.",
  glyph = "ϟ↑",
  art = require("icons.capsules").storm_fissure,
  color = COLOR,
  weight = 1.5,
  sound = "storm_rumble",
  on = {
    collected = function(ctx, event)
      local paddle = ctx:paddle()
      local x, y = paddle.x, paddle.y
      while y > 0 do
        local swerve = SWERVE * (2 * ctx:random() - 1)
        local to_x = math.max(WIDTH, math.min(x + swerve, ctx.width - WIDTH))
        ctx:beam({ x = x, y = y, to_x = to_x, to_y = y - STRIDE, width = 7, seconds = 0.6, color = COLOR })
        for step = 1, STEPS do
          local share = step / STEPS
          local area = { x = x + (to_x - x) * share, y = y - STRIDE * share, radius = WIDTH / 2 }
          for _, brick in ipairs(ctx:bricks_in(area)) do
            if brick.required then
              ctx:break_brick(brick.id)
            end
          end
        end
        x, y = to_x, y - STRIDE
      end
      event.shake = 6
    end,
  },
}))
