-- The records: four pages of what the player has done in every game so far.
local achievements = require("career.achievements")
local badges = require("career.badges")
local build = require("gauntlet.build")
local cards = require("gauntlet.cards")
local figures = require("career.figures")
local goals = require("career.goals")
local milestones = require("career.milestones")
local parts = require("career.screens.parts")
local perks = require("gauntlet.perk")

local records = {}

local PAGES = { "achievements", "goals", "collection", "figures" }
local ICON_SIZE = 56
local MAX_PERKS = 240 -- A screen can have only so many choices.

local TABLES = {
  { "in-runs", { "runs", "wins", "rush_wins", "rank_won", "furthest", "score", "levels", "run_bosses" } },
  { "in-play", { "seconds", "bricks", "combo", "smashes", "perfects", "holds", "capsules", "lives_lost" } },
  { "in-all", { "perks", "fusions", "coins", "purchases", "days", "streak", "worlds", "triples" } },
}

--- Says what a milestone takes, and how far the player has got if there is more than one step to it.
---@param ctx Ctx
---@param career Career
---@param milestone Milestone
---@return string
local function terms(ctx, career, milestone)
  local shows_progress = milestone.target > 1 and not milestones.is_reached(career, milestone)
  local progress = shows_progress and "  ·  " .. milestones.progress(ctx, career, milestone) or ""
  return milestones.terms(ctx, milestone) .. progress
end

---@type table<string, fun(ctx: Ctx, career: Career): ScreenItem, string?>
local pages = {}

function pages.achievements(ctx, career)
  local grid = {}
  for place, achievement in ipairs(achievements) do
    local is_reached = milestones.is_reached(career, achievement)
    grid[place] = {
      icon = milestones.name(ctx, achievement),
      art = badges.icon(achievement.motif),
      color = is_reached and achievement.color or parts.GREY,
      size = ICON_SIZE,
      read_only = true,
      marked = is_reached,
      disabled = not is_reached,
      tooltip = terms(ctx, career, achievement),
    }
  end
  local counts = { value = milestones.count_reached(career, achievements), target = #achievements }
  return { grid = grid, columns = 8 }, ctx:text("career-achievements.count", counts)
end

function pages.goals(ctx, career)
  local ahead, behind = {}, {}
  for _, goal in ipairs(goals) do
    local item = parts.goal(ctx, career, goal)
    item.panel, item.row[2].tooltip = true, ctx:definition(goal.reward).description
    table.insert(milestones.is_reached(career, goal) and behind or ahead, item)
  end
  local summary = ctx:text("career-goals.count", { value = #behind, target = #goals })
  return { grid = table.move(behind, 1, #behind, #ahead + 1, ahead), columns = 2 }, summary
end

---@param ctx Ctx
---@param career Career
---@param perk Perk
---@return ScreenItem
local function collected(ctx, career, perk)
  local icon = { icon = "", powerup = perk.id, read_only = true, size = ICON_SIZE }
  local goal, definition = not ctx.unlocked and milestones.goal_of(perk.id), ctx:definition(perk.id)
  local is_taken, is_fusion = figures.has(career, "perks", perk.id), #perk.fuses > 0
  icon.tooltip = cards.tag(ctx, perk) .. "\n" .. definition.description
  icon.disabled = not is_taken
  if is_fusion and is_taken then
    icon.tooltip = icon.tooltip .. "  ★ " .. cards.recipe(ctx, perk)
  elseif is_fusion then
    local hint = ctx:text("career-undiscovered", { name = ctx:definition(perk.fuses[1]).name })
    icon.icon, icon.powerup, icon.glyph, icon.color = "? ? ?", nil, "?", definition.color
    icon.tooltip = cards.tag(ctx, perk) .. "\n" .. hint
  elseif goal and not is_taken and not milestones.is_reached(career, goal) then
    icon.art, icon.tooltip = badges.padlock(), ctx:text("career-locked") .. "\n" .. terms(ctx, career, goal)
  end
  return icon
end

function pages.collection(ctx, career)
  local all, grid, taken = build.of(ctx).perks, {}, 0
  -- The fusions come last, and other packs' families after those of `base`.
  local order = {}
  for _, perk in ipairs(all) do
    local group = #perk.fuses > 0 and 3 or perks.COLORS[perk.family or ""] and 1 or 2
    order[perk.id] = ("%d %s %s"):format(group, perk.family, perk.id)
  end
  table.sort(all, function(one, other)
    return order[one.id] < order[other.id]
  end)
  for place, perk in ipairs(all) do
    grid[place] = place <= MAX_PERKS and collected(ctx, career, perk) or nil
    taken = taken + (figures.has(career, "perks", perk.id) and 1 or 0)
  end
  return { grid = grid, columns = 10 }, ctx:text("career-collection.count", { value = taken, target = #all })
end

function pages.figures(ctx, career)
  local grid = {}
  for place, listed in ipairs(TABLES) do
    local column = { { heading = ctx:text("career-" .. listed[1]) } }
    for _, name in ipairs(listed[2]) do
      local value = figures.value(career, name)
      column[#column + 1] = parts.line(ctx, name, name == "seconds" and parts.clock(value) or value)
    end
    grid[place] = { column = column, panel = true }
  end
  return { grid = grid }, ctx:text("career-figures.count")
end

--- Draws a page. It goes in a definition's `screens` as `records`.
---@param ctx Ctx
---@param page string
---@return Screen
function records.screen(ctx, page)
  local tabs = {}
  for place, name in ipairs(PAGES) do
    tabs[place] = {
      button = ctx:text("career-" .. name),
      value = { page = name },
      selected = name == page,
      color = name == page and parts.GOLD or parts.GREY,
      marked = name == page,
      worth = parts.NOT_FOR_BOTS,
    }
  end
  local body, summary = pages[page](ctx, figures.of(ctx))
  return {
    title = ctx:text("career-records"),
    text = summary,
    color = parts.GOLD,
    closes = false,
    items = { { grid = tabs }, body },
    footer = { { button = ctx:text("ui-back"), value = { leaves_records = true }, back = true, closes = false } },
  }
end

--- Follows a choice that opens the records, turns their page or leaves them. Any other is passed over.
---@param ctx Ctx
---@param event CardChosenEvent
---@param home string the screen that they lead back to
function records.follow(ctx, event, home)
  local choice = type(event.value) == "table" and event.value or {}
  if choice.page then
    ctx:screen("records", choice.page)
  elseif choice.leaves_records then
    ctx:screen(home)
  end
end

return records
