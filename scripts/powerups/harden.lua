local targets = require("shared.targets")

local COLOR = "#ff8a5c"
local BRICKS, PAUSE = 6, 0.09
local TOUGHER = { ["base:one_hit"] = "two_hit", ["base:two_hit"] = "three_hit" }

game.powerup("harden", {
  name = "Harden",
  description = "Six plain bricks grow another layer.",
  glyph = "■",
  art = require("icons.capsules").harden,
  color = COLOR,
  bad = true,
  weight = 0.9,
  points = 200,
  fall_speed = 165,
  sound = "mishap",
  data = { tier = 3 },
  timers = {
    plate = function(ctx, handle)
      local brick = ctx:brick(handle)
      if brick and TOUGHER[brick.kind] then
        local paddle = ctx:paddle()
        ctx:set_brick(handle, { kind = TOUGHER[brick.kind], color = brick.color })
        ctx:beam({ x = paddle.x, y = paddle.y, to_x = brick.x, to_y = brick.y, width = 1.2, color = COLOR })
        ctx:ring(brick.x, brick.y, 40, COLOR)
        ctx:sound("clank", { x = brick.x })
      end
    end,
  },
  on = {
    collected = function(ctx)
      local plain = {} -- A brick with `hits` of its own is left out, because another kind could make it weaker.
      for _, brick in ipairs(ctx:all_bricks(nil, targets.MAX_BRICKS)) do
        plain[#plain + 1] = TOUGHER[brick.kind] and not brick.hits and brick.id or nil
      end
      for turn = 1, math.min(BRICKS, #plain) do
        ctx:after(turn * PAUSE, "plate", table.remove(plain, ctx:random(#plain)), "level")
      end
    end,
  },
})
