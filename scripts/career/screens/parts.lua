-- The items that several of the career's screens have.
local badges = require("career.badges")
local figures = require("career.figures")
local milestones = require("career.milestones")
local ranks = require("gauntlet.ranks")

local parts = { GOLD = "#ffd84f", GREY = "#8e9cbe" }

parts.NOT_FOR_BOTS = -1000 -- No bot takes a choice with this worth, even one that picks at random.

local PICTURE_SIZE = 44

---@param ctx Ctx
---@param milestone Milestone
---@return string
function parts.color_of(ctx, milestone)
  return milestone.color or ctx:definition(milestone.reward --[[@as string]]).color
end

---@param ctx Ctx
---@param milestone Milestone
---@param size number
---@return ScreenItem
function parts.picture_of(ctx, milestone, size)
  if milestone.reward then
    return { picture = milestone.reward, size = size }
  end
  return { art = badges.ringed(milestone.motif, size), color = parts.color_of(ctx, milestone), size = size }
end

--- A milestone that is still ahead: its picture, what it gives, what it takes and how far the player has got.
---@param ctx Ctx
---@param career Career
---@param milestone Milestone
---@return ScreenItem
function parts.goal(ctx, career, milestone)
  local gauge = {
    gauge = figures.value(career, milestone.figure) / milestone.target,
    text = milestones.terms(ctx, milestone) .. "\n→ " .. milestones.label(ctx, milestone),
    figure = milestones.progress(ctx, career, milestone),
    color = parts.color_of(ctx, milestone),
  }
  return { row = { parts.picture_of(ctx, milestone, PICTURE_SIZE), gauge } }
end

--- The milestones that are nearest. The list is empty once all have been reached.
---@param ctx Ctx
---@param count integer
---@return ScreenItem[]
function parts.next_goals(ctx, count)
  local career, items = figures.of(ctx), {}
  for place, milestone in ipairs(milestones.next(ctx, career, count)) do
    items[place] = parts.goal(ctx, career, milestone)
  end
  return items
end

--- A line of a table of figures. The message `career-<name>` is its label.
---@param ctx Ctx
---@param name string
---@param value integer|string
---@return ScreenItem
function parts.line(ctx, name, value)
  local figure = type(value) == "number" and ctx:text("career-number", { value = value }) or value
  return { text = ctx:text("career-" .. name), figure = figure, size = 16 }
end

---@param seconds number
---@return string text such as "12:05" or "3:12:05"
function parts.clock(seconds)
  local whole = math.floor(seconds)
  local hours, minutes = whole // 3600, whole // 60 % 60
  return (hours > 0 and ("%d:%02d"):format(hours, minutes) or minutes) .. (":%02d"):format(whole % 60)
end

--- Names the mode and the rank.
---@param ctx Ctx
---@return string
function parts.run_name(ctx)
  return ctx:definition(ctx.mode).name .. "  ·  " .. ctx:text("gauntlet-rank", { rank = ranks.of(ctx) })
end

--- The button that opens the records. Its screen's `card_chosen` must call `records.follow`.
---@param ctx Ctx
---@return ScreenItem
function parts.records_button(ctx)
  local value = { page = "achievements" }
  return { button = ctx:text("career-records"), value = value, closes = false, worth = parts.NOT_FOR_BOTS }
end

return parts
