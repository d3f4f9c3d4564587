local cannon = require("cannon")
local flight = require("flight")

local THINKING = 40 -- ticks
local HITS_FORESEEN = { expert = 3, casual = 1 }
local CASUAL_ERROR = 3 -- degrees either way

--- Rates a shot by the pegs that it should hit. A later hit is less sure, so it counts for less.
---@param ctx Ctx
---@param ball Flight
---@param hits integer
---@return number
local function rate(ctx, ball, hits)
  local rating = ctx:random() / 10 -- so that a shot that missed is not tried for ever
  for count = 1, hits do
    local _, brick = flight.advance(ctx, ball)
    if brick and brick.hits_left then
      rating = rating + (brick.required and 20 or 1) / count
    end
  end
  return rating
end

---@param ctx Ctx
---@param muzzle number the distance from the pivot to the ball
---@param hits integer
---@return number angle
local function best_angle(ctx, muzzle, hits)
  local best, best_rating = 180, -1
  for angle = cannon.TRACK.from + 4 + ctx:random(), cannon.TRACK.to - 4, 2 do
    local x, y = cannon.point(angle, muzzle)
    local rating = rate(ctx, flight.new(ctx, x, y, angle), hits)
    if rating > best_rating then
      best, best_rating = angle, rating
    end
  end
  return best
end

--- Waits a moment, tries every other degree, and fires at the best.
---@param ctx Ctx
---@param _ integer
---@param bot Bot
---@return BotInput
return function(ctx, _, bot)
  local ball = cannon.loaded_ball(ctx)
  bot.state.waited = ball and (bot.state.waited or 0) + 1 or 0
  if not ball or bot.state.waited ~= THINKING then
    return { launch = bot.state.waited > THINKING }
  end
  local miss = bot.skill == "casual" and CASUAL_ERROR * (2 * ctx:random() - 1) or 0
  local muzzle = math.sqrt((ball.x - cannon.X) ^ 2 + (ball.y - cannon.Y) ^ 2)
  local x, y = cannon.point(best_angle(ctx, muzzle, HITS_FORESEEN[bot.skill]) + miss, 200)
  return { pointer = x, pointer_y = y }
end
