-- The screen before a Gauntlet or a boss rush, on which each player in turn chooses a paddle.
local badges = require("career.badges")
local figures = require("career.figures")
local milestones = require("career.milestones")
local paddles = require("career.paddles")
local parts = require("career.screens.parts")
local ranks = require("gauntlet.ranks")
local records = require("career.screens.records")
local unlocks = require("career.unlocks")

game.setting("paddle", { modes = { "gauntlet" }, default = "ask", choices = { "ask", table.unpack(paddles.NAMES) } })

---@param ctx Ctx
---@param career Career
---@param id string
---@param last string? the seat's last choice
---@return ScreenItem
local function card_of(ctx, career, id, last)
  local definition, goal = ctx:definition(id), milestones.goal_of(id)
  if goal and not unlocks.is_open(ctx, id) then
    return {
      card = definition.name,
      art = badges.padlock(),
      color = parts.GREY,
      tag = ctx:text("career-locked"),
      text = milestones.terms(ctx, goal) .. "\n" .. milestones.progress(ctx, career, goal),
      read_only = true,
    }
  end
  return {
    powerup = id,
    value = { paddle = id },
    tag = ctx:text(figures.has(career, "paddles_won", id) and "career-paddle-won" or "career-paddle-open"),
    selected = id == last,
    worth = id == paddles.FIRST and 1 or parts.NOT_FOR_BOTS,
  }
end

---@param ctx Ctx
---@return Screen
local function choice(ctx)
  local career, seat, row = figures.of(ctx), ctx.state.seat, {}
  for place, id in ipairs(paddles.all(ctx)) do
    row[place] = card_of(ctx, career, id, ctx.profile.last["seat_" .. seat])
  end
  local goal = parts.next_goals(ctx, 1)[1]
  return {
    title = ctx:text("career-choose-paddle"),
    text = parts.run_name(ctx) .. "  ·  " .. ranks.name(ctx, ranks.of(ctx)),
    seat = seat,
    items = { { row = row } },
    footer = goal and { goal, parts.records_button(ctx) } or { parts.records_button(ctx) },
  }
end

game.rule("paddle_choice", {
  modes = { "gauntlet" },
  profile = { last = {} }, -- each seat's last choice
  state = { seat = 1 },
  screens = { choice = choice, records = records.screen },
  on = {
    game_started = function(ctx)
      local named = ctx:setting("paddle")
      if named ~= "ask" and unlocks.is_open(ctx, named) then
        for seat = 1, ctx.seat_count do
          ctx:grant(named, seat)
        end
      elseif #paddles.all(ctx) > 0 then
        ctx:screen("choice")
      end
    end,
    card_chosen = function(ctx, event)
      local state, paddle = ctx.state, type(event.value) == "table" and event.value.paddle
      if paddle then
        ctx.profile.last["seat_" .. state.seat] = paddle
        if state.seat < ctx.seat_count then
          state.seat = state.seat + 1
          ctx:act_for(state.seat)
          ctx:screen("choice")
        end
      end
      records.follow(ctx, event, "choice")
    end,
  },
})
