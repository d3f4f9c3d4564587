-- The built-in bot only chases balls, so this one dodges and aims.
local SHOT_SPEED = 640
local CLEARANCE = 42 -- the distance that the bot keeps between the ship's centre and where an attack will land
local TICKS_BETWEEN_MOVES = { expert = 12, casual = 36 }

---@param ctx Ctx
---@return number x
---@return number danger
local function best_move(ctx)
  local ship, actors = ctx:paddle(), ctx:all_actors()
  local best, least, its_danger = ship.x, math.huge, 0
  for x = math.max(ship.x - 60, 20), math.min(ship.x + 60, ctx.width - 20), 20 do
    local danger, miss = 0, ctx.width
    for _, actor in ipairs(actors) do
      local above = ship.y - actor.y
      if actor.vy > 50 and above > -40 and above < 130 then
        danger = danger + math.max(CLEARANCE - math.abs(actor.x + actor.vx * above / actor.vy - x), 0)
      elseif actor.kind ~= "swarm:sting" then
        miss = math.min(miss, math.abs(actor.x + actor.vx * above / SHOT_SPEED - x))
      end
    end
    if 100 * danger + miss < least then
      best, least, its_danger = x, 100 * danger + miss, danger
    end
  end
  return best, its_danger
end

---@param ctx Ctx
---@param _ integer
---@param bot Bot
---@return BotInput?
return function(ctx, _, bot)
  if ctx.tick % TICKS_BETWEEN_MOVES[bot.skill] == 0 then
    local x, danger = best_move(ctx)
    bot.state.input = { pointer = x, actions = danger > 0 and { "pulse_key" } or {} }
  end
  return bot.state.input
end
