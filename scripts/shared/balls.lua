local MAX_BALLS = 16 -- Only this many are read, so that thousands of balls cost no more than a few.

local balls = {}

--- Returns the balls that are in flight, among the oldest `MAX_BALLS`.
---@param ctx Ctx
---@return Ball[]
function balls.flying(ctx)
  local flying = {}
  for _, ball in ipairs(ctx:all_balls(MAX_BALLS)) do
    flying[#flying + 1] = not ball.held and ball or nil
  end
  return flying
end

--- Turns a ball to either side at random, but never from rising to falling or the reverse.
---@param ctx Ctx
---@param ball Ball
---@param least integer degrees
---@param most integer degrees
function balls.nudge(ctx, ball, least, most)
  local turn = ctx:random(least, most) * (ctx:random(2) == 1 and -1 or 1)
  local turns_back = (math.abs(ball.angle + turn) < 90) ~= (math.abs(ball.angle) < 90)
  ctx:set_ball(ball.id, { angle = ball.angle + (turns_back and -turn or turn) })
end

--- Steepens a ball's path if it is closer to horizontal than `least`.
---@param ctx Ctx
---@param ball Ball
---@param least number degrees from horizontal
---@return boolean steepened
function balls.steepen(ctx, ball, least)
  local slope = 90 - math.abs(ball.angle)
  if math.abs(slope) >= least - 0.5 then
    return false
  end
  local angle = slope > 0 and 90 - least or 90 + least
  return ctx:set_ball(ball.id, { angle = ball.angle < 0 and -angle or angle })
end

--- Puts a ball back on the paddle, where it waits to be launched.
---@param ctx Ctx
---@param ball Ball
---@param spread integer the most degrees from straight up at which it will leave
function balls.recall(ctx, ball, spread)
  local paddle = ctx:paddle()
  ctx:beam({ x = ball.x, y = ball.y, to_x = paddle.x, to_y = paddle.y, seconds = 0.5 })
  ctx:set_ball(ball.id, { x = paddle.x, held = true, angle = ctx:random(-spread, spread) })
  ctx:sound("ball_launched", { pitch = -5 })
end

return balls
