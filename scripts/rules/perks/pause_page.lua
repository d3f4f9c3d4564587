-- Keeps a page in the pause menu that shows each player's paddle and perks.
local build = require("gauntlet.build")
local cards = require("gauntlet.cards")
local schedule = require("gauntlet.schedule")

local MAX_CARDS = 120 -- for each seat, since a screen can have only so many
local MAX_A_TICK = 8 -- A script that grants more than this at once has the page drawn for the rest in the next tick.

--- Counts a seat's perks by family, as in "Storm 3 · Blast 1".
---@param ctx Ctx
---@param own Build
---@return string
local function summary(ctx, own)
  local listed, parts = {}, {}
  for _, perk in ipairs(own.taken) do
    if perk.family and not listed[perk.family] then
      listed[perk.family] = true
      parts[#parts + 1] = cards.family_name(ctx, perk.family) .. "\u{a0}" .. own.families[perk.family]
    end
  end
  return #own.taken > 0 and table.concat(parts, "  ·  ") or ctx:text("perk-build-empty")
end

---@param ctx Ctx
---@param seat integer
---@param items ScreenItem[] the seat's part of the page is added to these
local function add_seat(ctx, seat, items)
  local own = build.of(ctx, seat)
  local grid = { { powerup = own.paddle, tag = ctx:text("perk-build-paddle"), read_only = true } }
  for place = 1, math.min(#own.taken, MAX_CARDS) do
    grid[#grid + 1] = cards.held(ctx, own, own.taken[place])
  end
  if ctx.seat_count > 1 then
    items[#items + 1] = { heading = ctx:text("perk-build-seat", { seat = seat }), color = ctx:seats()[seat].color }
  end
  items[#items + 1] = { text = summary(ctx, own) }
  items[#items + 1] = { grid = grid }
end

---@param ctx Ctx
local function show(ctx)
  local items = {}
  for seat = 1, ctx.seat_count do
    add_seat(ctx, seat, items)
  end
  ctx:pause_screen(ctx:text("perk-build"), { items = items })
end

---@param ctx Ctx
---@param event CollectedEvent|ExpiredEvent
local function show_if_changed(ctx, event)
  local data, state = ctx:definition(event.powerup).data or {}, ctx.state
  if data.perk or data.paddle then
    state.count, state.tick = state.tick == ctx.tick and state.count + 1 or 1, ctx.tick
    if state.count <= MAX_A_TICK then
      show(ctx)
    elseif state.count == MAX_A_TICK + 1 then
      ctx:after(0, "show")
    end
  end
end

game.rule("perk_pause_page", {
  modes = schedule.MODES,
  state = {},
  timers = { show = show },
  on = { level_started = show, collected = show_if_changed, expired = show_if_changed },
})
