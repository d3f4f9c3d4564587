-- Changes the lifetime figures, and this game's tally of them. Only the handlers of the rule `career` can call these.
local figures = require("career.figures")
local milestones = require("career.milestones")

local count = {}

local NONE = {}

--- Announces each milestone that a figure has just passed.
---@param ctx Ctx
---@param name string
---@param before integer
---@param after integer
local function announce(ctx, name, before, after)
  for _, milestone in ipairs(milestones.by_figure[name] or NONE) do
    if before < milestone.target and milestone.target <= after and not (milestone.reward and ctx.unlocked) then
      table.insert(ctx.state.reached, milestone.id)
      ctx:emit("milestone_reached", { id = milestone.id })
    end
  end
end

--- Adds to a total.
---@param ctx Ctx
---@param name string
---@param amount integer? 1 if left out
function count.add(ctx, name, amount)
  local totals, tally = ctx.profile.totals, ctx.state.tally
  local before = totals[name] or 0
  totals[name], tally[name] = before + (amount or 1), (tally[name] or 0) + (amount or 1)
  announce(ctx, name, before, totals[name])
end

--- Raises a best, if this value is higher.
---@param ctx Ctx
---@param name string
---@param value integer
function count.best(ctx, name, value)
  local tally = ctx.state.tally
  if value > (tally[name] or 0) then
    local bests = ctx.profile.bests
    local before = bests[name] or 0
    tally[name], bests[name] = value, math.max(before, value)
    announce(ctx, name, before, value)
  end
end

--- Puts a member in a set.
---@param ctx Ctx
---@param name string
---@param member string
---@return boolean is_new
function count.note(ctx, name, member)
  local career = ctx.profile --[[@as Career]]
  if figures.has(career, name, member) then
    return false
  end
  local before = figures.value(career, name)
  career.sets[name] = career.sets[name] or {}
  career.sets[name][member] = true
  announce(ctx, name, before, before + 1)
  return true
end

--- Reads a whole number from an event that any pack can emit.
---@param event CustomEvent
---@param key string
---@return integer number 0 if the data has none
function count.from(event, key)
  local value = type(event.data) == "table" and event.data[key]
  return math.type(value) and math.tointeger(value) or 0
end

return count
