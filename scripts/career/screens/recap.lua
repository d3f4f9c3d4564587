-- The screen after a run: how it went, the build, its figures, what it unlocked and what comes next. Only its footer
-- has choices, so a test that reads `shown().cards` finds none once the run is over.
local badges = require("career.badges")
local build = require("gauntlet.build")
local cards = require("gauntlet.cards")
local dates = require("gauntlet.dates")
local milestones = require("career.milestones")
local paddles = require("career.paddles")
local parts = require("career.screens.parts")
local result = require("career.result")
local schedule = require("gauntlet.schedule")
local streak = require("career.streak")
local twists = require("gauntlet.twists")

local LOST_COLOR = "#ff8fa3"
local LEVEL_COLORS = { clean = "#5cf2a5", flawed = "#ffd84f", lost = "#ff5468", unplayed = "#39436a" }
local LEVEL_SIZE = 17 -- Fifteen then fit across a phone.
local PERK_SIZE, MAX_PERKS = 38, 48 -- More perks than this would push all else out of view.
local NEWS_SIZE, MAX_NAMED = 34, 16

--- A tile for each level, and a diamond for each boss.
---@param ctx Ctx
---@return ScreenItem
local function levels_row(ctx)
  local row = {}
  for level, how in ipairs(result.levels(ctx)) do
    local is_boss = schedule.is_rush(ctx) or schedule.has_boss(level)
    local shape = is_boss and { shape = "diamond", size = 1.35 } or { width = 1.1, height = 0.7, corner = 3 }
    shape.fill, shape.fill_to = 0.95, 0.55
    row[level] = { art = { shape }, color = LEVEL_COLORS[how], size = LEVEL_SIZE }
  end
  return { row = row }
end

---@param ctx Ctx
---@param seat integer
---@param column ScreenItem[] the seat's paddle and perks are added to it
local function add_build(ctx, seat, column)
  local own, paddle = build.of(ctx, seat), paddles.of(ctx, seat)
  local row, heading = { { picture = paddle, size = PERK_SIZE } }, ctx:definition(paddle).name
  local leading, fusions = nil, {}
  for place, perk in ipairs(own.taken) do
    row[place + 1] = place <= MAX_PERKS and { picture = perk.id, size = PERK_SIZE } or nil
    fusions[#fusions + 1] = #perk.fuses > 0 and "★\u{a0}" .. ctx:definition(perk.id).name or nil
    if perk.family and own.families[perk.family] > (leading and own.families[leading] or 1) then
      leading = perk.family
    end
  end
  heading = heading .. (leading and "  ·  " .. cards.family_name(ctx, leading) .. " ×" .. own.families[leading] or "")
  local color = ctx.seat_count > 1 and ctx:seats()[seat].color or ctx:definition(paddle).color
  column[#column + 1] = { heading = heading, color = color }
  column[#column + 1] = { row = row }
  column[#column + 1] = #fusions > 0 and { text = table.concat(fusions, "   "), size = 16, color = parts.GOLD } or nil
end

---@param ctx Ctx
---@param tally table<string, integer>
---@return ScreenItem
local function figures_panel(ctx, tally)
  local score = parts.line(ctx, ctx.best > 0 and ctx.score > ctx.best and "new-best" or "run-score", ctx.score)
  score.size, score.color = 22, parts.GOLD
  local column = { score, parts.line(ctx, "run-time", parts.clock(ctx.time)) }
  for _, name in ipairs({ "bricks", "combo", "smashes", "coins" }) do
    column[#column + 1] = parts.line(ctx, name, tally[name] or 0)
  end
  if twists.of(ctx) and streak.counts(ctx) then
    column[#column + 1] = parts.line(ctx, "run-streak", ctx:text("daily-streak.days", { count = streak.length(ctx) }))
  end
  return { column = column, panel = true }
end

--- What the run has unlocked, discovered and achieved. It is nil if there is nothing.
---@param ctx Ctx
---@param state table the state of the rule `career`
---@return ScreenItem?
local function news_panel(ctx, state)
  local row, names = {}, {}
  local function add(picture, name)
    picture.size = NEWS_SIZE
    row[#row + 1], names[#names + 1] = picture, name
  end
  if state.opened_rank then
    local picture = { art = badges.ringed("chevron", NEWS_SIZE), color = parts.GOLD }
    add(picture, ctx:text("gauntlet-rank", { rank = state.opened_rank }))
  end
  for _, id in ipairs(state.discovered) do
    add({ picture = id }, "★\u{a0}" .. ctx:definition(id).name)
  end
  for _, id in ipairs(state.reached) do
    local milestone = milestones.by_id[id] -- An edit can have taken it away.
    if milestone then
      add(parts.picture_of(ctx, milestone, NEWS_SIZE), milestones.label(ctx, milestone))
    end
  end
  local column = {
    { heading = ctx:text("career-news"), size = 17, color = parts.GOLD },
    { row = row },
    { text = table.concat(names, "\u{a0}· ", 1, math.min(#names, MAX_NAMED)), size = 14 },
  }
  return #row > 0 and { column = column, panel = true, color = parts.GOLD } or nil
end

---@param ctx Ctx
---@return string
local function subtitle(ctx)
  local twist, seed = twists.of(ctx), ctx:text("ui-seed", { value = tostring(ctx.seed) })
  if twist then
    local day = dates.text(ctx.seed) or seed
    return ctx:definition(ctx.mode).name .. "  ·  " .. day .. "  ·  " .. twists.name(ctx, twist)
  end
  return parts.run_name(ctx) .. "  ·  " .. seed
end

---@param ctx Ctx
---@param has_won boolean
---@return Screen
return function(ctx, has_won)
  local state, builds = ctx:state_of("base:career"), {}
  for seat = 1, ctx.seat_count do
    add_build(ctx, seat, builds)
  end
  local panels = { figures_panel(ctx, state.tally), { column = builds, panel = true } }

  local footer = { { button = ctx:text("ui-continue"), back = true, selected = true }, parts.records_button(ctx) }
  if twists.of(ctx) then
    local label, text = ctx:text("daily-copy"), result.text(ctx, has_won)
    table.insert(footer, 2, { button = label, copy = text, closes = false, worth = parts.NOT_FOR_BOTS })
  end
  for _, goal in ipairs(parts.next_goals(ctx, 1)) do
    table.insert(footer, 1, goal)
  end
  local ending = not has_won and "lost" or ctx.level > schedule.length(ctx) and "endless" or "won"
  return {
    title = ctx:text("career-recap-" .. ending, { level = ctx.level }),
    text = subtitle(ctx),
    color = has_won and parts.GOLD or LOST_COLOR,
    items = { levels_row(ctx), { grid = panels, columns = 2 }, news_panel(ctx, state) },
    footer = footer,
  }
end
