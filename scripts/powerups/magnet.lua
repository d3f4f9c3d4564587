local effects = require("shared.lasting")
local paddles = require("shared.paddles")

local COLOR = "#b58cff"
local STEP = 0.05 -- seconds
local REACH = 0.45 -- how far above the paddle it acts, as a fraction of the field's height
local TURN = game.tunable("pull", 55, { min = 0, max = 240 }) -- degrees a second
local STEEPEST = 65 -- degrees from straight down, so that a ball always goes on falling
-- A ball is not steered if it will land this close to the paddle's middle, as a fraction of the paddle's width.
local SAFE_ZONE = 0.35
-- A capsule's sideways speed for each unit of distance from the paddle, and the limit on that speed in units a
-- second.
local CAPSULE_PULL, CAPSULE_SPEED = 3, 320
local MAX_BALLS = 16

---@param value number
---@param limit number
---@return number
local function clamp(value, limit)
  return math.max(-limit, math.min(value, limit))
end

---@param ctx Ctx
---@param ball Ball
---@param row Paddle[] the paddle, and then those beside it
local function attract(ctx, ball, row)
  local paddle = row[1]
  local paddle_x, paddle_y = paddles.upright(paddle, paddle.x, paddle.y)
  local x, y = paddles.upright(paddle, ball.x, ball.y)
  local above, angle = paddle_y - y, paddles.relative_angle(paddle, ball.angle)
  if ball.held or math.abs(angle) <= 90 or above <= ball.radius or above > REACH * ctx.height then
    return
  end
  local slant = (angle > 0 and 180 or -180) - angle -- degrees from straight down, positive to the right
  local landing = x + above * math.tan(math.rad(slant))
  local goal = paddle_x + clamp(landing - paddle_x, SAFE_ZONE * paddle.width)
  local landing_x, landing_y = paddles.in_field(paddle, landing, paddle_y)
  -- It must not pull a ball away from a partner who is better placed.
  if math.abs(goal - landing) > 1 and paddles.nearest(row, { x = landing_x, y = landing_y }) == paddle then
    local wanted = clamp(math.deg(math.atan(goal - x, above)), STEEPEST)
    ctx:set_ball(ball.id, { angle = 180 - slant - clamp(wanted - slant, TURN * STEP) + (paddle.angle or 0) })
    local to_x, to_y = paddles.in_field(paddle, goal, paddle_y)
    ctx:beam({ x = ball.x, y = ball.y, to_x = to_x, to_y = to_y, width = 0.6, seconds = 0.1, color = "#5a3c9c" })
  end
end

--- How far the paddle is from the line that a capsule falls along, with the sign that `ctx:steer_capsule` uses.
---@param capsule Capsule
---@param paddle Paddle
---@return number
local function sideways_distance(capsule, paddle)
  local across = math.rad(90 - (90 - (capsule.angle or 0)) % 180)
  return (paddle.x - capsule.x) * math.cos(across) + (paddle.y - capsule.y) * math.sin(across)
end

--- The good capsules that fall towards the paddle's side, apart from those that are nearer to another magnet.
---@param ctx Ctx
---@param row Paddle[] the paddle, and then those beside it
---@return Capsule[]
local function capsules_to_pull(ctx, row)
  local is_in_row, magnets, found = {}, {}, {}
  for place, paddle in ipairs(row) do
    is_in_row[paddle.seat or 1] = true
    magnets[#magnets + 1] = (place == 1 or ctx:effects("magnet", paddle.seat)[1]) and paddle or nil
  end
  for _, capsule in ipairs(ctx:capsules()) do
    local is_pulled = not capsule.bad and is_in_row[capsule.seat or 1] and paddles.nearest(magnets, capsule) == row[1]
    found[#found + 1] = is_pulled and capsule or nil
  end
  return found
end

game.powerup("magnet", {
  name = "Magnet",
  description = "The paddle draws falling balls and good capsules towards it.",
  glyph = "Ω",
  art = require("icons.capsules").magnet,
  color = COLOR,
  weight = 2,
  points = 25,
  duration = 14,
  data = { tier = 3 },
  paddle_art = {
    { shape = "round", width = 1.2, height = 2.4, fill = 0, rim = 0.9, stroke = 1.2, pulse = 1 },
    { shape = "round", width = 1.4, height = 4, fill = 0, rim = 0.35, stroke = 1, pulse = 1 },
    { shape = "round", x = -0.44, width = 0.13, color = "#ff6680", fill = 0.7, rim = 1.6 },
    { shape = "round", x = 0.44, width = 0.13, color = "#6f9cff", fill = 0.7, rim = 1.6 },
  },
  timers = {
    pull = function(ctx)
      local row = paddles.row(ctx)
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS)) do
        attract(ctx, ball, row)
      end
      for _, capsule in ipairs(capsules_to_pull(ctx, row)) do
        ctx:steer_capsule(capsule.id, clamp(CAPSULE_PULL * sideways_distance(capsule, row[1]), CAPSULE_SPEED))
      end
    end,
  },
  on = {
    collected = function(ctx)
      effects.ensure_timer(ctx, STEP, "pull")
    end,
    expired = function(ctx)
      for _, capsule in ipairs(capsules_to_pull(ctx, paddles.row(ctx))) do
        ctx:steer_capsule(capsule.id, 0)
      end
    end,
  },
})
