-- Gives the daily run the day's paddle, and shows that before the run with the twist and the streak.
local badges = require("career.badges")
local dates = require("gauntlet.dates")
local paddles = require("career.paddles")
local parts = require("career.screens.parts")
local records = require("career.screens.records")
local streak = require("career.streak")
local twists = require("gauntlet.twists")

local PICTURE_SIZE = 64
local TWIST_COLOR, STREAK_COLOR = "#ffb060", "#ff6a3d"

--- The paddles take turns, and it does not matter which the player has unlocked.
---@param ctx Ctx
---@return string
local function days_paddle(ctx)
  return paddles.NAMES[(dates.day_number(ctx.seed) or ctx.seed) % #paddles.NAMES + 1]
end

---@param picture ScreenItem
---@param label string
---@param name string
---@param text string
---@return ScreenItem
local function panel(picture, label, name, text)
  picture.size = PICTURE_SIZE
  local words = {
    { text = label, figure = name, size = 20, color = picture.color },
    { text = text, size = 16, align = "left" },
  }
  return { row = { picture, { column = words } }, panel = true, color = picture.color }
end

---@param ctx Ctx
---@return ScreenItem
local function streak_panel(ctx)
  local length = streak.length(ctx)
  local advice = not streak.counts(ctx) and "other-day" or streak.tries(ctx) > 0 and "played" or "to-play"
  return panel(
    { art = badges.ringed("flame", PICTURE_SIZE), color = length > 0 and STREAK_COLOR or parts.GREY },
    ctx:text("daily-streak"),
    ctx:text("daily-streak.days", { count = length }),
    ctx:text("daily-streak." .. advice, { count = length })
  )
end

---@param ctx Ctx
---@return Screen
local function briefing(ctx)
  local id, twist = days_paddle(ctx), assert(twists.of(ctx))
  local paddle, twist_picture = ctx:definition(id), { art = badges.ringed("spark", PICTURE_SIZE), color = TWIST_COLOR }
  local items = {
    panel(twist_picture, ctx:text("daily-twist"), twists.name(ctx, twist), twists.rule(ctx, twist)),
    panel({ picture = id, color = paddle.color }, ctx:text("daily-paddle"), paddle.name, paddle.description),
    streak_panel(ctx),
    parts.next_goals(ctx, 1)[1],
  }
  return {
    title = ctx:definition(ctx.mode).name,
    text = dates.text(ctx.seed) or ctx:text("ui-seed", { value = tostring(ctx.seed) }),
    items = items,
    footer = { { button = ctx:text("ui-start"), selected = true }, parts.records_button(ctx) },
  }
end

game.rule("daily_start", {
  modes = { "daily" },
  screens = { briefing = briefing, records = records.screen },
  on = {
    game_started = function(ctx)
      ctx:grant(days_paddle(ctx))
      ctx:screen("briefing")
    end,
    card_chosen = function(ctx, event)
      records.follow(ctx, event, "briefing")
    end,
  },
})
