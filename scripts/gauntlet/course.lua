-- The outline of a run.
local worlds = require("shared.worlds")

local course = {}

course.MODES = { "gauntlet", "daily" }
course.LEVELS = 15

local PER_WORLD = 3
local BOSS_EVERY = 5

---@param level integer
---@return integer number
---@return World world
function course.world_of(level)
  local number = math.min((level - 1) // PER_WORLD + 1, #worlds.all)
  return number, worlds.all[number]
end

---@param level integer
---@return boolean
function course.has_boss(level)
  return level % BOSS_EVERY == 0
end

return course
