-- Works out where a shot will go, for the aiming guide and for the bot.
local STEP = 0.05 -- seconds
local MAX_STEPS = 50

---@class Flight A ball's place and velocity.
---@field x number
---@field y number
---@field vx number
---@field vy number

local flight = {}

--- Returns a ball as it leaves this place at this angle.
---@param ctx Ctx
---@param x number
---@param y number
---@param angle number
---@return Flight
function flight.new(ctx, x, y, angle)
  local speed = ctx:stat("ball_speed")
  return { x = x, y = y, vx = speed * math.sin(math.rad(angle)), vy = -speed * math.cos(math.rad(angle)) }
end

--- Moves a ball along its curve in short straight steps, up to the next thing that it hits, and bounces it off that.
---@param ctx Ctx
---@param ball Flight
---@return [number, number][] points
---@return Brick? brick what it hit, unless that was a wall or nothing
function flight.advance(ctx, ball)
  local points, gravity = { { ball.x, ball.y } }, ctx:stat("ball_gravity")
  while #points < MAX_STEPS and ball.y < ctx.height do
    local dx, dy = ball.vx * STEP, (ball.vy + gravity * STEP / 2) * STEP
    local angle, distance = math.deg(math.atan(dx, -dy)), math.sqrt(dx * dx + dy * dy)
    local hit = ctx:cast({ x = ball.x, y = ball.y, angle = angle, distance = distance })
    ball.x, ball.y = hit and hit.x or ball.x + dx, hit and hit.y or ball.y + dy
    ball.vy = ball.vy + gravity * STEP * (hit and hit.distance / distance or 1)
    points[#points + 1] = { ball.x, ball.y }
    if hit then
      local brick = hit.brick and ctx:brick(hit.brick)
      local nx, ny = math.sin(math.rad(hit.normal)), -math.cos(math.rad(hit.normal))
      local push = (1 + (brick and brick.bounce or 1)) * (ball.vx * nx + ball.vy * ny)
      ball.vx, ball.vy = ball.vx - push * nx, ball.vy - push * ny
      return points, brick
    end
  end
  return points
end

return flight
