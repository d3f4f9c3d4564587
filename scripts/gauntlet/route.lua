-- Reads the way that this run takes through its map. The rule `gauntlet_route` keeps the player's choices.
local map = require("gauntlet.map")
local schedule = require("gauntlet.schedule")

local route = {}

--- Returns the lane that the player chose for a leg. There is none for a lap's first leg, a leg that is still ahead,
--- or one that the game began in or skipped to.
---@param ctx Ctx
---@param leg integer
---@return integer?
function route.chosen(ctx, leg)
  return (ctx:state_of("base:gauntlet_route").lanes or {})[leg]
end

--- Returns the road that a level is on. Without a choice it is the middle one, less its stop.
---@param ctx Ctx
---@param level integer
---@return Road
function route.road(ctx, level)
  if schedule.is_rush(ctx) then
    local order = map.worlds(ctx.seed, (level - 1) // schedule.RUSH_LEVELS)
    return { world = order[(level - 1) % #order + 1] }
  end
  local leg = schedule.leg_of(level)
  local roads, lane = map.roads(ctx.seed, leg), route.chosen(ctx, leg)
  return lane and roads[lane] or { world = roads[map.MIDDLE].world }
end

return route
