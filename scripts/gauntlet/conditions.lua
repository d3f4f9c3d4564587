-- Adds up what makes a level harder or easier: how far into the run it is, the ranks, the daily's twist, the road's
-- stop, the boss rush and the endless continuation.
local ranks = require("gauntlet.ranks")
local route = require("gauntlet.route")
local schedule = require("gauntlet.schedule")
local twists = require("gauntlet.twists")

---@class Condition
---@field id string?
---@field modifiers table<string, Modifier>? changes to every seat's stats
---@field extra_hits number? how many more hits a plain brick takes, on average
---@field boss_health number? a factor
---@field bedrock boolean? whether plain bricks of more than three hits are bedrock
---@field enemy_rate number? a factor on how often enemies come. Above 1, they come to bosses' levels too
---@field fuse number? lights a fuse on each level, and is a factor on its length
---@field regrowth number? how fast bricks grow back and bosses heal
---@field rarity Rarity? the least rarity of the hands that follow a level
---@field lives integer? a change to the lives that the run starts with, which leaves at least one
---@field perks string[]? perks that the run starts with
---@field opening_hands integer? hands that are dealt before the first level

local conditions = {}

local SUMS = { "extra_hits", "regrowth", "lives", "opening_hands" }
local FACTORS = { "boss_health", "enemy_rate", "fuse" }
local OTHERS = { "rarity", "perks", "bedrock" }

---@type Condition
local RUSH = { opening_hands = 2 }
-- Perks multiply each other, so after this level the bricks' extra hits grow with the square of the levels since.
local TOUGHER_AFTER, TOUGHER_BY = 4, 0.08
-- The endless continuation's fuse at first, and the factors that each of its levels puts on the fuse and the bosses.
local ENDLESS_FUSE, FUSE_EACH_LEVEL, HEALTH_EACH_LEVEL = 1.4, 0.96, 1.04
local MAX_EXTRA_HITS = 900 -- A brick has room for three digits.

---@param total table
---@param condition Condition
local function add(total, condition)
  for _, key in ipairs(SUMS) do
    total[key] = (total[key] or 0) + (condition[key] or 0)
  end
  for _, key in ipairs(FACTORS) do
    total[key] = condition[key] and (total[key] or 1) * condition[key] or total[key]
  end
  for stat, change in pairs(condition.modifiers or {}) do
    local so_far = total.modifiers[stat] or { add = 0, mul = 1 }
    total.modifiers[stat] = { add = so_far.add + (change.add or 0), mul = so_far.mul * (change.mul or 1) }
  end
  for _, key in ipairs(OTHERS) do
    total[key] = condition[key] or total[key]
  end
end

--- Returns all that applies to a level. Of its numbers, only `fuse` can be nil.
---@param ctx Ctx
---@param level integer
---@return Condition
function conditions.of(ctx, level)
  local total = { modifiers = {}, perks = {}, boss_health = 1, enemy_rate = 1 }
  for rank = 1, ranks.of(ctx) do
    add(total, ranks.all[rank])
  end
  add(total, twists.of(ctx) or {})
  add(total, schedule.is_rush(ctx) and RUSH or route.road(ctx, level).stop or {})
  local beyond = level - schedule.length(ctx)
  if beyond > 0 then
    local fuse = (total.fuse and 1 or ENDLESS_FUSE) * FUSE_EACH_LEVEL ^ beyond
    add(total, { fuse = fuse, boss_health = HEALTH_EACH_LEVEL ^ beyond })
  end
  total.extra_hits = math.min(total.extra_hits + TOUGHER_BY * math.max(level - TOUGHER_AFTER, 0) ^ 2, MAX_EXTRA_HITS)
  return total
end

return conditions
