local paddles = require("shared.paddles")

local MAX_BALLS = 16 -- Only this many are read, so that thousands of balls cost no more than a few.

local balls = {}

--- Returns the balls that are in flight, among the oldest `MAX_BALLS`.
---@param ctx Ctx
---@param seat integer? with this, only that seat's balls
---@return Ball[]
function balls.flying(ctx, seat)
  local flying = {}
  for _, ball in ipairs(ctx:all_balls(MAX_BALLS, seat)) do
    flying[#flying + 1] = not ball.held and ball or nil
  end
  return flying
end

--- Turns a ball to either side at random, but never from rising to falling or the reverse, as its paddle sees it.
---@param ctx Ctx
---@param ball Ball
---@param least integer degrees
---@param most integer degrees
function balls.nudge(ctx, ball, least, most)
  local turn = ctx:random(least, most) * (ctx:random(2) == 1 and -1 or 1)
  local angle = paddles.relative_angle(ctx:paddle(ball.seat), ball.angle)
  local turns_back = (math.abs(angle + turn) < 90) ~= (math.abs(angle) < 90)
  ctx:set_ball(ball.id, { angle = ball.angle + (turns_back and -turn or turn) })
end

--- Steepens a ball's path if it is within `least` of running along its paddle's track, unless that is an arc.
---@param ctx Ctx
---@param ball Ball
---@param least number degrees
---@return boolean steepened
function balls.steepen(ctx, ball, least)
  local paddle = ctx:paddle(ball.seat)
  local relative = paddles.relative_angle(paddle, ball.angle)
  local slope = 90 - math.abs(relative)
  if math.abs(slope) >= least - 0.5 or paddle.track == "arc" then
    return false
  end
  local angle = slope > 0 and 90 - least or 90 + least
  return ctx:set_ball(ball.id, { angle = (paddle.angle or 0) + (relative < 0 and -angle or angle) })
end

--- Puts a ball back on its seat's paddle, where it waits to be launched.
---@param ctx Ctx
---@param ball Ball
---@param spread integer the most degrees from straight ahead at which it will leave
function balls.recall(ctx, ball, spread)
  local paddle = ctx:paddle(ball.seat)
  local angle = (paddle.angle or 0) + ctx:random(-spread, spread)
  ctx:beam({ x = ball.x, y = ball.y, to_x = paddle.x, to_y = paddle.y, seconds = 0.5 })
  ctx:set_ball(ball.id, { x = paddle.x, y = paddle.y, held = true, angle = angle })
  ctx:sound("base:ball_launched", { pitch = -5 })
end

--- Launches a ball if it is still on its paddle. It can be a timer.
---@param ctx Ctx
---@param handle integer
function balls.let_go(ctx, handle)
  local ball = ctx:ball(handle)
  if ball and ball.held then
    ctx:set_ball(handle, { held = false })
    ctx:sound("base:ball_launched", { x = ball.x })
  end
end

return balls
