-- The schedule of a Gauntlet run: how many levels it has, which world each is in, and which have a boss.
local worlds = require("shared.worlds")

local schedule = {}

schedule.MODES = { "gauntlet", "daily" }
schedule.LEVELS = 15

local PER_WORLD = 3
local BOSS_EVERY = 5

---@param level integer
---@return integer number
---@return World world
function schedule.world_of(level)
  local number = math.min((level - 1) // PER_WORLD + 1, #worlds.all)
  return number, worlds.all[number]
end

---@param level integer
---@return boolean
function schedule.has_boss(level)
  return level % BOSS_EVERY == 0
end

return schedule
