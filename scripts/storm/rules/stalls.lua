-- Keeps the Storm from trapping a player. When the picture has hardly changed for a long time, lightning takes its
-- walls away, and balls that fly almost level are steepened.
local balls = require("shared.balls")
local each_second = require("shared.each_second")
local lightning = require("storm.lightning")

-- A level has stalled if this many seconds of flight break no more than this share of the bricks that were left. The
-- second limit is for a picture that only Fissures can reach. A slow start must not meet it: the swarm needs the walls.
local LIMITS = { { seconds = 45, share = 0 }, { seconds = 150, share = 0.15 } }
local MIN_SLOPE = 35 -- degrees from horizontal

---@param ctx Ctx
---@param y number
local function break_walls(ctx, y)
  for _, brick in ipairs(lightning.strike(ctx, y)) do
    if not brick.required then
      ctx:break_brick(brick.id)
    end
  end
  if y > 0 then
    ctx:after(lightning.STEP_SECONDS, "break_walls", y - lightning.STRIDE, "level")
  end
end

---@param ctx Ctx
local function count_second(ctx)
  local level, flying = ctx.level_state, balls.flying(ctx)
  local stalled = false
  for index, limit in ipairs(LIMITS) do
    local since = level[index]
    if not since or ctx.bricks_left < (1 - limit.share) * since.left then
      level[index] = { left = ctx.bricks_left, seconds = 0 }
    elseif #flying > 0 then
      since.seconds = since.seconds + 1
      if since.seconds >= limit.seconds then
        level[index], stalled = nil, true
      end
    end
  end
  if stalled then
    for _, ball in ipairs(flying) do
      balls.steepen(ctx, ball, MIN_SLOPE)
    end
    ctx:sound("storm_rumble")
    break_walls(ctx, ctx:paddle().y)
  end
end

game.rule("storm_stalls", {
  modes = { "storm" },
  timers = { break_walls = break_walls },
  on = { tick = each_second(count_second) },
})
