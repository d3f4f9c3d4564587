-- The map of a run, which depends only on its seed. Each leg but a lap's first has a road in each of three lanes.
local Rng = require("gauntlet.rng")
local schedule = require("gauntlet.schedule")
local stops = require("gauntlet.stops")
local worlds = require("shared.worlds")

---@class Road
---@field world World
---@field stop Stop? nil on a lap's first road

local map = { LANES = 3, MIDDLE = 2 }

local WORLDS_STREAM, STOPS_STREAM = -1000, -1000000
-- A lap's worlds are shuffled into three pairs, and this says which pair each fork has. So each boss is on every map
-- once, and no road leads to another in the same world.
local PAIR_OF_FORK = { 1, 3, 2, 1, 3 }
-- The stops that each fork draws three from. At the last, coins and rarer perks would come too late.
local STOPS = {
  { "shop", "peril", "mine", "altar" },
  { "shop", "peril", "mine", "rest", "altar" },
  { "shop", "peril", "mine", "altar" },
  { "shop", "peril", "mine", "rest", "altar" },
  { "shop", "rest", "altar" },
}

--- Returns the worlds in the order that a lap has them. The first world, in which each lap opens, is not in the first
--- pair, because the next leg has that.
---@param seed integer
---@param lap integer any number that tells it from the run's other laps
---@return World[]
function map.worlds(seed, lap)
  local rng = Rng.new(seed, WORLDS_STREAM - lap)
  local shuffled = rng:shuffled({ table.unpack(worlds.all, 2) })
  table.insert(shuffled, rng:roll(3, #worlds.all), worlds.all[1])
  return shuffled
end

--- Returns a leg's roads, by lane.
---@param seed integer
---@param leg integer
---@return table<integer, Road>
function map.roads(seed, leg)
  local start = schedule.lap_start(leg)
  if leg == start then
    return { [map.MIDDLE] = { world = worlds.all[1] } }
  end
  local shuffled, pair = map.worlds(seed, start), PAIR_OF_FORK[leg - start]
  local left, right = shuffled[2 * pair - 1], shuffled[2 * pair]
  local rng, roads = Rng.new(seed, STOPS_STREAM - leg), {}
  local ids = rng:shuffled(STOPS[leg - start])
  for lane, world in ipairs({ left, rng:flip() and left or right, right }) do
    roads[lane] = { world = world, stop = stops[ids[lane]] }
  end
  return roads
end

--- Whether a road leads to the next leg's road in a lane.
---@param from integer
---@param to integer
---@return boolean
function map.leads(from, to)
  return math.abs(from - to) <= 1
end

return map
