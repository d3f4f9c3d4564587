-- Tells the player what kind of run this is: on the HUD, in a banner as it starts, and in the pause menu.
local dates = require("gauntlet.dates")
local ranks = require("gauntlet.ranks")
local roads = require("gauntlet.screens.roads")
local route = require("gauntlet.route")
local schedule = require("gauntlet.schedule")
local twists = require("gauntlet.twists")

local RULE_COLOR = "#ffb060"
local SEED_STYLE, RULE_STYLE = { color = "#8e9cbe", prominence = "minor" }, { color = RULE_COLOR, prominence = "minor" }
local BANNER_AFTER, BANNER_SECONDS = 0.05, 4.5 -- It takes the place of the level's own banner.

---@alias Note { name: string, rule: string, color: string? }

---@param ctx Ctx
---@param rank integer
---@return Note
local function rank_note(ctx, rank)
  local name = ctx:text("gauntlet-rank", { rank = rank }) .. " · " .. ranks.name(ctx, rank)
  return { name = name, rule = ranks.rule(ctx, rank) }
end

--- Lists the rules that apply now, with the newest first.
---@param ctx Ctx
---@return Note[]
local function notes(ctx)
  local all, twist, stop = {}, twists.of(ctx), route.road(ctx, ctx.level).stop
  if ctx.level > schedule.length(ctx) then
    all[#all + 1] = { name = ctx:text("endless"), rule = ctx:text("endless-rule") }
  end
  if twist then
    all[#all + 1] = { name = twists.name(ctx, twist), rule = twists.rule(ctx, twist) }
  end
  if schedule.is_rush(ctx) then
    all[#all + 1] = { name = ctx:definition(ctx.mode).name, rule = ctx:text("rush-rule") }
  end
  for rank = ranks.of(ctx), (twist or schedule.is_rush(ctx)) and 2 or math.min(ranks.of(ctx), 2), -1 do
    all[#all + 1] = rank_note(ctx, rank)
  end
  if stop and not stop.arrive then
    local id = "stop-" .. stop.id
    table.insert(all, 1, { name = ctx:text(id), rule = ctx:text(id .. "-rule"), color = stop.color })
  end
  return all
end

---@param ctx Ctx
local function show_on_hud(ctx)
  local length, rank, twist = schedule.length(ctx), ranks.of(ctx), twists.of(ctx)
  local place = ("%d / %s"):format(ctx.level, ctx.level > length and "∞" or length)
  ctx:hud(ctx:text("gauntlet-hud-run"), place, nil, math.min(ctx.level / length, 1))
  local date = twist and dates.text(ctx.seed)
  ctx:hud(ctx:text(date and "gauntlet-hud-date" or "gauntlet-hud-seed"), date or tostring(ctx.seed), SEED_STYLE)
  if twist then
    ctx:hud(ctx:text("gauntlet-hud-twist"), twists.name(ctx, twist), RULE_STYLE)
  elseif rank > 1 then
    ctx:hud(ctx:text("gauntlet-hud-rank"), rank, RULE_STYLE)
  end
end

---@param ctx Ctx
local function show_in_pause_menu(ctx)
  local rules = {}
  for _, note in ipairs(notes(ctx)) do
    local name = { text = note.name, color = note.color or RULE_COLOR, align = "left" }
    table.move({ name, { text = note.rule, size = 15, align = "left" } }, 1, 2, #rules + 1, rules)
  end
  local parts = { { column = rules, panel = true } }
  if not schedule.is_rush(ctx) then
    parts[2] = { column = roads.map(ctx, schedule.leg_of(ctx.level), false) }
  end
  ctx:pause_screen(ctx:text("gauntlet-pause"), { items = { { row = parts } } })
end

game.rule("gauntlet_briefing", {
  modes = schedule.MODES,
  priority = 9, -- Its items are at the top of the HUD.
  timers = {
    announce = function(ctx, note)
      ctx:banner(note.name, note.rule, BANNER_SECONDS, true)
    end,
  },
  on = {
    level_started = function(ctx)
      show_on_hud(ctx)
      show_in_pause_menu(ctx)
      local twist, rank = twists.of(ctx), ranks.of(ctx)
      if not ctx.state.has_announced and (twist or rank > 1) then
        local note = twist and { name = twists.name(ctx, twist), rule = twists.rule(ctx, twist) }
        ctx:after(BANNER_AFTER, "announce", note or rank_note(ctx, rank), "level")
      end
      ctx.state.has_announced = true
    end,
  },
})
