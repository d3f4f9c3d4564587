local field = require("field")

local THINKING = 60 -- ticks
local SKILLS = {
  expert = { tries = 48, rebounds = 20, error = 0 },
  casual = { tries = 9, rebounds = 3, error = 3 }, -- `error` is in degrees either way
}

--- Rates an angle by what one ball would meet. Low bricks are urgent, and what comes after a weak brick is unsure.
---@param ctx Ctx
---@param launcher { x: number, balls: integer }
---@param angle number
---@param rebounds integer
---@return number
local function rate(ctx, launcher, angle, rebounds)
  local x, y = field.towards(launcher.x, field.LAUNCHER_Y, angle, 30)
  local rating, trust, met = 0, 1, {}
  for _, hit in ipairs(field.trace(ctx, { x = x, y = y, angle = angle }, rebounds)) do
    local middle_x, middle_y = field.towards(x, y, angle, hit.distance / 2)
    for _, pickup in ipairs(ctx:actors_in({ x = middle_x, y = middle_y, height = hit.distance, angle = angle })) do
      rating, met[pickup.id] = rating + (met[pickup.id] and 0 or trust), true
    end
    local brick = hit.brick and ctx:brick(hit.brick)
    if brick then
      met[brick.id] = (met[brick.id] or 0) + 1
      rating = rating + trust * (1 + 12 * (brick.y / field.DANGER_Y) ^ 6)
      trust = trust * math.min(1, 0.6 + 0.4 * brick.hits_left / (launcher.balls * met[brick.id]))
    end
    x, y, angle = hit.x, hit.y, hit.rebound
  end
  return rating
end

--- Waits a moment, tries angles across the whole arc, and fires at the best.
---@param ctx Ctx
---@param _ integer
---@param bot Bot
---@return BotInput
return function(ctx, _, bot)
  local ball = ctx:all_balls(1)[1]
  bot.state.waited = ball and ball.held and (bot.state.waited or 0) + 1 or 0
  if bot.state.waited ~= THINKING then
    return { launch = bot.state.waited > THINKING }
  end
  local skill, launcher = SKILLS[bot.skill], ctx:state_of("launcher")
  local best, best_rating = 0, -1
  for try = 1, skill.tries do
    local angle = field.WIDEST_AIM * (2 * (try - ctx:random()) / skill.tries - 1)
    local rating = rate(ctx, launcher, angle, skill.rebounds)
    if rating > best_rating then
      best, best_rating = angle, rating
    end
  end
  local aim = best + skill.error * (2 * ctx:random() - 1)
  local x, y = field.towards(launcher.x, field.LAUNCHER_Y, aim, 35)
  return { pointer = x, pointer_y = y }
end
