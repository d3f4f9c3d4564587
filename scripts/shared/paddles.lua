-- Lets a rule that was written for a paddle at the bottom work for one on any track.
local seats = require("shared.seats")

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
---@param paddle Paddle|PaddlePoint
---@param x number
---@param y number
---@return number x
---@return number y
function paddles.in_field(paddle, x, y)
  return turn(x, y, paddle.angle or 0)
end

--- The point that is `right` of the middle of the paddle's face, and `ahead` of it, in field units.
---@param paddle Paddle|PaddlePoint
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

--- The running seat's paddle, and then the other seats' paddles that run along the same side of the field, or that
--- are its partners' on an arc.
---@param ctx Ctx
---@return Paddle[]
function paddles.row(ctx)
  local own = ctx:paddle()
  local found = { own }
  if ctx.seat_count > 1 and own.track ~= "line" and (own.track ~= "arc" or seats.share_lives(ctx)) then
    for _, paddle in ipairs(ctx:paddles("all")) do
      found[#found + 1] = paddle.seat ~= own.seat and paddle.track == own.track and paddle or nil
    end
  end
  return found
end

---@generic T: { x: number, y: number }
---@param among T[] paddles, or anything else that has a place
---@param point { x: number, y: number }
---@return T nearest the first of them, if there is a tie
---@return number distance
function paddles.nearest(among, point)
  local nearest, least = among[1], math.huge
  for _, paddle in ipairs(among) do
    local distance = math.sqrt((paddle.x - point.x) ^ 2 + (paddle.y - point.y) ^ 2)
    if distance < least then
      nearest, least = paddle, distance
    end
  end
  return nearest, least
end

return paddles
