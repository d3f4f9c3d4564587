-- Draws falling balls and capsules towards a paddle, for the Magnet and for the pull.
local paddles = require("shared.paddles")

local STEEPEST = 65 -- degrees from straight down, so that a ball always goes on falling
-- A ball is not steered if it will land this close to the paddle's middle, as a fraction of the paddle's width. So the
-- player can still aim.
local SAFE_ZONE = 0.35
-- A capsule's sideways speed for each unit of distance from the paddle, and the limit on that speed in units a
-- second.
local CAPSULE_PULL, CAPSULE_SPEED = 3, 320

local attraction = {}

---@param value number
---@param limit number
---@return number
function attraction.clamp(value, limit)
  return math.max(-limit, math.min(value, limit))
end

local clamp = attraction.clamp

--- Turns a falling ball towards the paddle, unless it will land there or is a partner's to take.
---@param ctx Ctx
---@param ball Ball
---@param row Paddle[] the paddle, and then those beside it
---@param degrees number the most that it turns
---@param reach number how far in front of the paddle it acts
---@return number? x where it was steered to land
---@return number? y
function attraction.steer_ball(ctx, ball, row, degrees, reach)
  local paddle = row[1]
  local paddle_x, paddle_y = paddles.upright(paddle, paddle.x, paddle.y)
  local x, y = paddles.upright(paddle, ball.x, ball.y)
  local above, angle = paddle_y - y, paddles.relative_angle(paddle, ball.angle)
  if ball.held or math.abs(angle) <= 90 or above <= ball.radius or above > reach then
    return
  end
  local slant = (angle > 0 and 180 or -180) - angle -- degrees from straight down, positive to the right
  local landing = x + above * math.tan(math.rad(slant))
  local goal = paddle_x + clamp(landing - paddle_x, SAFE_ZONE * paddle.width)
  local landing_x, landing_y = paddles.in_field(paddle, landing, paddle_y)
  if math.abs(goal - landing) > 1 and paddles.nearest(row, { x = landing_x, y = landing_y }) == paddle then
    local wanted = clamp(math.deg(math.atan(goal - x, above)), STEEPEST)
    ctx:set_ball(ball.id, { angle = 180 - slant - clamp(wanted - slant, degrees) + (paddle.angle or 0) })
    return paddles.in_field(paddle, goal, paddle_y)
  end
end

--- The good capsules that fall towards the paddle's side, apart from those that are nearer to another that attracts.
---@param ctx Ctx
---@param row Paddle[] the paddle, and then those beside it
---@param attracts fun(paddle: Paddle): boolean whether one of the others does so too
---@return Capsule[]
function attraction.capsules(ctx, row, attracts)
  local is_in_row, rivals, found = {}, {}, {}
  for place, paddle in ipairs(row) do
    is_in_row[paddle.seat or 1] = true
    rivals[#rivals + 1] = (place == 1 or attracts(paddle)) and paddle or nil
  end
  for _, capsule in ipairs(ctx:capsules()) do
    local is_pulled = not capsule.bad and is_in_row[capsule.seat or 1] and paddles.nearest(rivals, capsule) == row[1]
    found[#found + 1] = is_pulled and capsule or nil
  end
  return found
end

--- Makes a capsule drift towards the paddle.
---@param ctx Ctx
---@param capsule Capsule
---@param paddle Paddle
---@param strength number 1 is the Magnet's
function attraction.steer_capsule(ctx, capsule, paddle, strength)
  local across = math.rad(90 - (90 - (capsule.angle or 0)) % 180)
  local distance = (paddle.x - capsule.x) * math.cos(across) + (paddle.y - capsule.y) * math.sin(across)
  ctx:steer_capsule(capsule.id, clamp(strength * clamp(CAPSULE_PULL * distance, CAPSULE_SPEED), 5000))
end

return attraction
