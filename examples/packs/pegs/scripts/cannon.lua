-- The cannon is the paddle, on a small arc that faces outwards. So the mouse, the keys, a stick and a finger all aim
-- it, and the engine serves and launches the ball.
local cannon = { X = 400, Y = 30 }

cannon.TRACK = { track = "arc", center = { cannon.X, cannon.Y }, radius = 46, from = 100, to = 260, facing = "out" }

--- Returns the point that is `distance` from the cannon's pivot at this angle.
---@param angle number
---@param distance number
---@return number x
---@return number y
function cannon.point(angle, distance)
  return cannon.X + distance * math.sin(math.rad(angle)), cannon.Y - distance * math.cos(math.rad(angle))
end

--- Returns the ball that waits to be fired, if there is one.
---@param ctx Ctx
---@return Ball?
function cannon.loaded_ball(ctx)
  local ball = ctx:all_balls(1)[1]
  return ball and ball.held and ball or nil
end

return cannon
