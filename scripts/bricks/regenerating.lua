local looks = require("shared.bricks.looks")

local HITS = 3
local REST = 6 -- seconds alone for each hit that it heals
local MOST_HEALS = 3 -- then it is spent, so that it always falls in the end
local COLOR = "#6fe89a"

local crosses = {} -- one for each hit left, and a seed for each that is lost
for hit = 1, HITS do
  local x, alive = (hit - 2) * 0.29, { hit, HITS }
  crosses = looks.join(crosses, {
    { shape = "round", x = x, size = 0.18, fill = 0.7, pulse = 1 },
    { x = x, width = 0.22, height = 0.17, corner = 1, fill = 1.6, hits = alive },
    { x = x, width = 0.22, height = 0.17, corner = 1, fill = 1.6, hits = alive, angle = 90 },
  })
end

---@param ctx Ctx
---@param handle integer
local function rest(ctx, handle)
  local own = ctx:state_for(handle)
  if own.timer then
    ctx:remove(own.timer)
  end
  own.timer = (own.heals or 0) < MOST_HEALS and ctx:after(REST, "heal", handle, handle)
end

game.brick("regenerating", {
  name = "Moss",
  description = "Takes three hits, and heals if it is left alone.",
  hits = HITS,
  points = 60,
  color = COLOR,
  style = "none",
  art = looks.tile(crosses, 7),
  timers = {
    heal = function(ctx, handle)
      local brick, own = ctx:brick(handle), ctx:state_for(handle)
      if brick and brick.kind == "base:regenerating" and brick.hits_left < HITS then
        own.heals = (own.heals or 0) + 1
        ctx:set_brick(handle, { hits_left = brick.hits_left + 1 })
        ctx:ring(brick.x, brick.y, 34, brick.color or COLOR)
        ctx:sparks({ x = brick.x, y = brick.y, count = 8, speed = 70, color = brick.color or COLOR })
        ctx:sound("brick_heal", { x = brick.x })
        rest(ctx, handle)
      end
    end,
  },
  on = {
    brick_hit = function(ctx, event)
      if ctx:exists(event.brick) then
        rest(ctx, event.brick)
      end
    end,
  },
})
