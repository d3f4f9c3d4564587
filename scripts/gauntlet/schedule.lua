-- The schedule of a run: how many levels it has, which have a boss, and how they are grouped into legs. A leg is two
-- or three levels in one world. The endless continuation repeats the schedule, and each repeat is a lap.
local schedule = {}

schedule.MODES = { "gauntlet", "daily" }
schedule.LEVELS = 15
schedule.LEGS = 6
schedule.RUSH_LEVELS = 6

local BOSS_EVERY = 5
local FIRST_LEG = 3 -- Each five levels are a leg of this many, and then a leg that ends with the boss.

--- Whether every level of this run is a boss.
---@param ctx Ctx
---@return boolean
function schedule.is_rush(ctx)
  return ctx:definition(ctx.mode).data.boss_rush == true
end

--- Returns how many levels must be cleared to win this run.
---@param ctx Ctx
---@return integer
function schedule.length(ctx)
  return schedule.is_rush(ctx) and schedule.RUSH_LEVELS or schedule.LEVELS
end

---@param level integer
---@return boolean
function schedule.has_boss(level)
  return level % BOSS_EVERY == 0
end

---@param level integer
---@return integer leg from 1
function schedule.leg_of(level)
  return 2 * ((level - 1) // BOSS_EVERY) + ((level - 1) % BOSS_EVERY < FIRST_LEG and 1 or 2)
end

---@param leg integer
---@return integer first
---@return integer last
function schedule.levels_of(leg)
  local before = BOSS_EVERY * ((leg - 1) // 2)
  if leg % 2 == 1 then
    return before + 1, before + FIRST_LEG
  end
  return before + FIRST_LEG + 1, before + BOSS_EVERY
end

--- Returns the first leg of the lap that a leg is in.
---@param leg integer
---@return integer
function schedule.lap_start(leg)
  return leg - (leg - 1) % schedule.LEGS
end

return schedule
