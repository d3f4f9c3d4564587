-- A milestone is a value that a lifetime figure can reach. It is a goal if it has a reward, and else an achievement.
local achievements = require("career.achievements")
local figures = require("career.figures")
local goals = require("career.goals")

---@class Milestone
---@field id string
---@field figure string
---@field target integer
---@field reward string? the full id of the paddle or the perk that a goal unlocks
---@field motif string? an achievement's badge
---@field color string? an achievement's colour

local milestones = {}

local BEST_POWER = 3 -- A best that is at nine tenths of its target is further from it than a total is.

---@type table<string, Milestone>
milestones.by_id = {}
---@type table<string, Milestone[]>
milestones.by_figure = {}

for _, list in ipairs({ goals, achievements }) do
  for _, milestone in ipairs(list) do
    milestones.by_id[milestone.id] = milestone
    milestones.by_figure[milestone.figure] = milestones.by_figure[milestone.figure] or {}
    table.insert(milestones.by_figure[milestone.figure], milestone)
  end
end

--- The goal that unlocks a paddle or a perk, if one does.
---@param id string
---@return Milestone?
function milestones.goal_of(id)
  local milestone = milestones.by_id[(id:gsub("^base:", ""))]
  return milestone and milestone.reward and milestone or nil
end

---@param career Career
---@param milestone Milestone
---@return boolean
function milestones.is_reached(career, milestone)
  return figures.value(career, milestone.figure) >= milestone.target
end

---@param career Career
---@param list Milestone[]
---@return integer
function milestones.count_reached(career, list)
  local count = 0
  for _, milestone in ipairs(list) do
    count = count + (milestones.is_reached(career, milestone) and 1 or 0)
  end
  return count
end

--- Lists the milestones that are nearest to being reached, with no two for one figure. Achievements come once no goal
--- is left.
---@param ctx Ctx
---@param career Career
---@param count integer
---@return Milestone[]
function milestones.next(ctx, career, count)
  local found, has_figure = {}, {}
  for _, list in ipairs(ctx.unlocked and { achievements } or { goals, achievements }) do
    local waiting = {}
    for place, milestone in ipairs(list) do
      local share = figures.value(career, milestone.figure) / milestone.target
      share = career.bests[milestone.figure] and share ^ BEST_POWER or share
      waiting[#waiting + 1] = share < 1 and { milestone = milestone, share = share, place = place } or nil
    end
    table.sort(waiting, function(one, other)
      return one.share > other.share or one.share == other.share and one.place < other.place
    end)
    for _, each in ipairs(waiting) do
      if not has_figure[each.milestone.figure] then
        has_figure[each.milestone.figure], found[#found + 1] = true, each.milestone
      end
      if #found == count then
        return found
      end
    end
  end
  return found
end

--- The name of an achievement, or of a goal's reward.
---@param ctx Ctx
---@param milestone Milestone
---@return string
function milestones.name(ctx, milestone)
  return milestone.reward and ctx:definition(milestone.reward).name or ctx:text("achievement-" .. milestone.id)
end

--- Says what it takes.
---@param ctx Ctx
---@param milestone Milestone
---@return string
function milestones.terms(ctx, milestone)
  return ctx:text("figure-" .. milestone.figure, { count = milestone.target })
end

--- Says how far the player has got, as in "3 / 10".
---@param ctx Ctx
---@param career Career
---@param milestone Milestone
---@return string
function milestones.progress(ctx, career, milestone)
  local value = math.min(figures.value(career, milestone.figure), milestone.target)
  return ctx:text("career-progress", { value = value, target = milestone.target })
end

---@param ctx Ctx
---@param milestone Milestone
---@return "paddle"|"perk"|"achievement"
function milestones.kind(ctx, milestone)
  return not milestone.reward and "achievement" or ctx:definition(milestone.reward).data.paddle and "paddle" or "perk"
end

--- Its name with its kind, as in "Gunner paddle".
---@param ctx Ctx
---@param milestone Milestone
---@return string
function milestones.label(ctx, milestone)
  return ctx:text("career-goal-" .. milestones.kind(ctx, milestone), { name = milestones.name(ctx, milestone) })
end

return milestones
