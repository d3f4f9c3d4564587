local looks = require("shared.bricks.looks")

local HITS = 3
local HEAL_DELAY = 6 -- seconds without a hit before it heals one hit
local MAX_HEALS = 3 -- It stops healing after this many, so that it can always be broken in the end.
local COLOR = "#6fe89a"

local crosses = {} -- The art shows a cross for each hit that is left, and a dot for each that is lost.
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
local function restart_heal_timer(ctx, handle)
  local state = ctx:state_for(handle)
  if state.timer then
    ctx:remove(state.timer)
  end
  state.timer = (state.heals or 0) < MAX_HEALS and ctx:after(HEAL_DELAY, "heal", handle, handle)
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
      local brick, state = ctx:brick(handle), ctx:state_for(handle)
      if brick and brick.kind == "base:regenerating" and brick.hits_left < (brick.hits or HITS) then
        state.heals = (state.heals or 0) + 1
        ctx:set_brick(handle, { hits_left = brick.hits_left + 1 })
        ctx:ring(brick.x, brick.y, 34, brick.color or COLOR)
        ctx:sparks({ x = brick.x, y = brick.y, count = 8, speed = 70, color = brick.color or COLOR })
        ctx:sound("brick_heal", { x = brick.x })
        restart_heal_timer(ctx, handle)
      end
    end,
  },
  on = {
    brick_hit = function(ctx, event)
      if ctx:exists(event.brick) then
        restart_heal_timer(ctx, event.brick)
      end
    end,
  },
})
