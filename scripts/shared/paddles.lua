-- Lets a rule that was written for a paddle at the bottom work for one on any track.
local paddles = {}

---@param x number
---@param y number
---@param degrees number clockwise
---@return number x
---@return number y
local function turn(x, y, degrees)
  local sin, cos = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
  return x * cos - y * sin, x * sin + y * cos
end

--- Where a point is once the field is turned so that the paddle faces up.
---@param paddle Paddle
---@param x number
---@param y number
---@return number x
---@return number y
function paddles.upright(paddle, x, y)
  return turn(x, y, -(paddle.angle or 0))
end

--- The reverse of `paddles.upright`.
---@param paddle Paddle
---@param x number
---@param y number
---@return number x
---@return number y
function paddles.in_field(paddle, x, y)
  return turn(x, y, paddle.angle or 0)
end

--- The point that is `right` of the middle of the paddle's face, and `ahead` of it, in field units.
---@param paddle Paddle
---@param right number
---@param ahead number
---@return number x
---@return number y
function paddles.point(paddle, right, ahead)
  local dx, dy = paddles.in_field(paddle, right, -ahead)
  return paddle.x + dx, paddle.y + dy
end

--- An angle as the paddle sees it, from -180 to 180. It is 0 for the way that the paddle faces.
---@param paddle Paddle
---@param angle number from -180 to 180
---@return number
function paddles.relative_angle(paddle, angle)
  local relative = angle - (paddle.angle or 0)
  if math.abs(relative) > 180 then
    return relative - (relative > 0 and 360 or -360)
  end
  return relative
end

return paddles
