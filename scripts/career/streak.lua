-- Works out the daily run's streak from the days that have been played, which the rule `daily_streak` keeps.
local dates = require("gauntlet.dates")

local streak = {}

--- Whether this game is today's, and so counts. A game with no window has no clock, and takes its seed's word for it.
---@param ctx Ctx
---@return boolean
function streak.counts(ctx)
  return dates.day_number(ctx.seed) ~= nil and (ctx.today or ctx.seed) == ctx.seed
end

--- Counts the days in a row up to today, or up to yesterday while today is still to be played.
---@param ctx Ctx
---@return integer
function streak.length(ctx)
  local played, day = {}, dates.day_number(ctx.today or ctx.seed)
  if not day then
    return 0
  end
  for date in pairs(ctx:profile_of("base:daily_streak").tries) do
    played[dates.day_number(math.tointeger(date) or 0) or 0] = true
  end
  local last = played[day] and day or day - 1
  day = last
  while played[day] do
    day = day - 1
  end
  return last - day
end

--- How many times the player has played this seed on its own day.
---@param ctx Ctx
---@return integer
function streak.tries(ctx)
  return ctx:profile_of("base:daily_streak").tries[tostring(ctx.seed)] or 0
end

return streak
