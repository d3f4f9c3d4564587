-- How bots use the ability. Each function says how long its answer stands, so that it is seldom called.
local attraction = require("shared.attraction")
local balls = require("shared.balls")
local energy = require("ability.energy")
local paddles = require("shared.paddles")
local targets = require("shared.targets")

local PRESS = { "base:ability" }
local GLANCE, LONGEST_REST = 0.12, 0.8 -- the least and the most seconds between two looks at the field
local PLAN_AHEAD = 0.4 -- A tap is planned once the ball is this many seconds from landing.
local SAVE_FROM, SAVE_UNTIL = 0.65, 0.3 -- the seconds before a landing in which a hold can save the ball
local STEER_STEP = 0.025 -- seconds
local TAP = 0.06 -- seconds
local LAST_FEW = 6 -- With this many things left, a bot steers the ball to them.

-- `spread` is the standard deviation of a tap's timing, in seconds, and `attention` is the share of the chances that it
-- takes. `speed` is its paddle's, as for the built-in bot.
local SKILLS = {
  expert = { spread = 0.025, attention = 1, speed = 1500 },
  casual = { spread = 0.08, attention = 0.75, speed = 760 },
}

local bots = {}

---@class Landing
---@field seconds number
---@field gap number how far beside the paddle it would land, or less than 0 on it

--- The ball that will reach the paddle's line first, as far as a straight line shows.
---@param ctx Ctx
---@return Landing?
---@return number soonest the seconds before which no ball can land, even if it is turned back at once
local function next_landing(ctx)
  local paddle, base_speed, first, soonest = ctx:paddle(), ctx:stat("ball_speed"), nil, math.huge
  for _, ball in ipairs(balls.flying(ctx)) do
    local angle, speed = math.rad(ball.angle - (paddle.angle or 0)), base_speed * ball.speed
    local right, below = paddles.upright(paddle, ball.x - paddle.x, ball.y - paddle.y)
    local straight = -(below + ball.radius) / speed
    local seconds = straight / -math.cos(angle)
    soonest = straight > 0 and math.min(soonest, straight) or soonest
    if straight > 0 and seconds > 0 and seconds < (first and first.seconds or math.huge) then
      first = { seconds = seconds, gap = math.abs(right + seconds * speed * math.sin(angle)) - paddle.width / 2 }
    end
  end
  return first, soonest
end

---@param seconds number how long a bot could safely look away
---@return number
local function rest(seconds)
  return math.max(GLANCE, math.min(seconds, LONGEST_REST))
end

--- Makes a bot's function from one that says for how many seconds to hold the button now, or else how long to wait.
---@param decide fun(ctx: Ctx, bot: Bot): number?, number?
---@return fun(ctx: Ctx, seat: integer, bot: Bot): BotInput
function bots.holding(decide)
  return function(ctx, _, bot)
    if not bot.uses_actions then
      return { seconds = 60 }
    end
    -- It lets go between two holds, since one that has run out of energy needs a new press.
    if bot.state.has_held then
      bot.state.has_held = nil
      return { seconds = GLANCE }
    end
    local seconds, wait = decide(ctx, bot)
    bot.state.has_held = seconds and true
    return { actions = seconds and PRESS, seconds = seconds or rest(wait or 0) }
  end
end

--- Holds if the paddle looks too far from a falling ball. The delay before a hold begins stands for a reaction time.
---@param ctx Ctx
---@param bot Bot
---@return number? seconds
---@return number? wait
function bots.to_save(ctx, bot)
  local landing, soonest = next_landing(ctx)
  if landing and landing.seconds > SAVE_UNTIL and landing.seconds < SAVE_FROM then
    local is_in_doubt = landing.gap > 0.6 * SKILLS[bot.skill].speed * (landing.seconds - 0.1)
    return is_in_doubt and energy.of(ctx) > 0.2 and landing.seconds + 0.15 or nil
  elseif landing and landing.seconds <= SAVE_UNTIL then
    return nil, landing.seconds + SAVE_UNTIL
  end
  return nil, soonest - SAVE_FROM + GLANCE
end

--- Holds while no ball is about to land, if there is this much energy.
---@param cells number
---@param seconds number
---@return fun(ctx: Ctx): number?, number?
function bots.to_attack(cells, seconds)
  return function(ctx)
    if energy.of(ctx) < cells or #balls.flying(ctx) == 0 then
      return nil, LONGEST_REST / 2
    end
    local landing = next_landing(ctx)
    return (not landing or landing.seconds > seconds) and seconds or nil
  end
end

---@param ctx Ctx
---@param bot Bot
---@return BotInput
function bots.smash(ctx, _, bot)
  local state, skill = bot.state, SKILLS[bot.skill]
  if not bot.uses_actions then
    return { seconds = 60 }
  elseif state.step == "waiting" then
    state.step = "tapping"
    return { actions = PRESS, seconds = TAP }
  elseif state.step == "tapping" then
    state.step = nil
    return { seconds = GLANCE }
  end
  local landing, soonest = next_landing(ctx)
  if not landing or landing.seconds > PLAN_AHEAD then
    return { seconds = rest(math.max(soonest - GLANCE, landing and 0 or PLAN_AHEAD / 2)) }
  elseif energy.of(ctx) < ctx:stat("base:smash_cost") or ctx:random() >= skill.attention then
    return { seconds = landing.seconds + (ctx.balls == 1 and PLAN_AHEAD or GLANCE) }
  end
  state.step = "waiting"
  local deviations = 2 * (ctx:random() + ctx:random() + ctx:random() - 1.5)
  return { seconds = math.max(landing.seconds - 0.02 + deviations * skill.spread, 0) }
end

--- How far to the paddle's right the last thing is that a rising ball can best be steered to.
---@param ctx Ctx
---@param paddle Paddle
---@return number?
local function place_to_steer_to(ctx, paddle)
  local ball = ctx.balls <= 2 and balls.flying(ctx, ctx.seat)[1]
  if not ball or math.abs(paddles.relative_angle(paddle, ball.angle)) >= 90 or next_landing(ctx) then
    return nil
  end
  local best, least = nil, math.huge
  for _, target in ipairs(targets.all(ctx)) do
    local right, below = paddles.upright(paddle, target.x - ball.x, target.y - ball.y)
    if math.abs(right) < math.min(-1.6 * below, least) then
      best, least = paddles.upright(paddle, target.x - paddle.x, target.y - paddle.y), math.abs(right)
    end
  end
  return best
end

local save_by_pulling = bots.holding(bots.to_save)

--- Steers the ball to the last few bricks, and otherwise pulls only to save it.
---@param ctx Ctx
---@param seat integer
---@param bot Bot
---@return BotInput
function bots.pull(ctx, seat, bot)
  if not bot.uses_actions or ctx:stat("base:pull_strength") == 0 then
    return { seconds = 5 }
  end
  local paddle = ctx:paddle()
  local is_finishing = ctx.required_left <= LAST_FEW and not ctx.level_data.boss and paddle.track ~= "arc"
  local right = is_finishing and energy.of(ctx) > 0.1 and place_to_steer_to(ctx, paddle)
  if not right then
    local input = save_by_pulling(ctx, seat, bot)
    input.seconds = is_finishing and not input.actions and GLANCE or input.seconds
    return input
  end
  local x, y = paddles.point(paddle, attraction.clamp(right, SKILLS[bot.skill].speed * STEER_STEP), 0)
  return { actions = PRESS, pointer = x, pointer_y = y, seconds = STEER_STEP }
end

return bots
