-- Teaches moving, launching, the smash and the pull, one at a time. Each prompt waits until the player has done it,
-- and the profile remembers that.
local energy = require("ability.energy")
local panels = require("campaign.panels")
local worlds = require("shared.worlds")

local Y, WIDTH = 460, 640
local MOVE_DISTANCE = 70 -- how far the paddle must go from where it was
local WATCH_EVERY = 0.2 -- seconds between looks at the paddle, while the player is asked to move it
local HOLD_STEPS = 8 -- A hold counts once it has sent this many `holding`, since a slow tap starts one too.
local MOST_LEVELS = 4 -- A prompt that has been ignored on this many levels is not shown again.
local PAUSE = 1.2 -- seconds between one lesson and the next
local DONE_COLOR, DETAIL_COLOR = "#7dffb0", "#aebbdc"

---@class Lesson
---@field id string
---@field is_due fun(ctx: Ctx): boolean
---@field has_detail boolean? whether its message has a second line

---@param ctx Ctx
---@return boolean
local function is_first_level(ctx)
  return ctx.level == 1
end

---@param ctx Ctx
---@return boolean
local function can_use_ability(ctx)
  return ctx.level_state.has_returned and energy.of(ctx) >= 1
end

---@type Lesson[]
local LESSONS = {
  { id = "move", is_due = is_first_level },
  { id = "launch", is_due = is_first_level },
  { id = "smash", is_due = can_use_ability, has_detail = true },
  { id = "pull", is_due = can_use_ability, has_detail = true },
}

---@param ctx Ctx
---@return number[] the x of each seat's paddle
local function paddle_places(ctx)
  local places = {}
  for seat = 1, ctx.seat_count do
    places[seat] = ctx:paddle(seat).x
  end
  return places
end

---@param ctx Ctx
---@param lesson Lesson
local function draw(ctx, lesson)
  local message, x = "lesson-" .. lesson.id, ctx.width / 2
  local parts = {
    box = { art = panels.box(20), y = Y, width = WIDTH, height = lesson.has_detail and 76 or 42, order = -1 },
    words = { text = ctx:text(message), y = lesson.has_detail and Y - 14 or Y, size = 25, width = WIDTH - 40 },
  }
  if lesson.has_detail then
    local detail = ctx:text(message .. ".detail")
    parts.detail = { text = detail, y = Y + 17, size = 20, width = WIDTH - 40, color = DETAIL_COLOR }
  end
  ctx:erase()
  for name, part in pairs(parts) do
    part.x, part.layer, part.advice, part.scale = x, "back", true, 0.9
    ctx:draw(name, part)
    ctx:tween(name, { scale = 1, ease = "back" })
  end
end

--- Shows the first lesson that is still to be learnt, if its time has come and no other is showing.
---@param ctx Ctx
local function teach(ctx)
  local level, profile = ctx.level_state, ctx.profile
  if level.showing or level.is_pausing or not level.teaches then
    return
  end
  for _, lesson in ipairs(LESSONS) do
    local times = profile.times_shown[lesson.id] or 0
    if not profile.learnt[lesson.id] and times < MOST_LEVELS and lesson.is_due(ctx) then
      level.showing, profile.times_shown[lesson.id] = lesson.id, times + 1
      if lesson.id == "move" then
        ctx:after(WATCH_EVERY, "watch_paddles", paddle_places(ctx), "level")
      end
      return draw(ctx, lesson)
    end
  end
end

---@param ctx Ctx
---@param id string
local function learn(ctx, id)
  local level = ctx.level_state
  ctx.profile.learnt[id] = true
  if level.showing == id then
    level.showing, level.is_pausing = nil, true
    ctx:draw("words", { color = DONE_COLOR })
    ctx:draw("box", { color = DONE_COLOR })
    for _, name in ipairs({ "box", "words", "detail" }) do
      panels.fade_out(ctx, name, PAUSE / 2)
    end
    ctx:sound("lesson_learnt")
    ctx:after(PAUSE, "go_on", nil, "level")
  end
end

---@param ctx Ctx
local function stop(ctx)
  ctx.level_state.teaches, ctx.level_state.showing = nil, nil
  ctx:erase()
end

game.rule("lessons", {
  modes = worlds.MODES, -- Only the campaign teaches, but what is done in any mode counts.
  profile = { learnt = {}, times_shown = {} },
  timers = {
    go_on = function(ctx)
      ctx.level_state.is_pausing = nil
      teach(ctx)
    end,
    watch_paddles = function(ctx, places)
      for seat, x in ipairs(paddle_places(ctx)) do
        if math.abs(x - places[seat]) >= MOVE_DISTANCE then
          return learn(ctx, "move")
        end
      end
      ctx:after(WATCH_EVERY, "watch_paddles", places, "level")
    end,
  },
  on = {
    level_started = function(ctx)
      ctx.level_state.teaches = ctx.mode == "base:campaign" and worlds.current_place(ctx) ~= nil
      teach(ctx)
    end,
    ball_launched = function(ctx)
      learn(ctx, "launch")
    end,
    paddle_hit = function(ctx)
      ctx.level_state.has_returned = true
      teach(ctx)
    end,
    smashed = function(ctx)
      learn(ctx, "smash")
    end,
    hold_began = function(ctx)
      ctx.level_state.hold_steps = 0
    end,
    holding = function(ctx)
      local level = ctx.level_state
      level.hold_steps = (level.hold_steps or 0) + 1
      if level.hold_steps == HOLD_STEPS and ctx:stat("pull_strength") > 0 then -- Other paddles have no pull.
        learn(ctx, "pull")
      end
    end,
    level_cleared = stop,
    game_over = stop,
  },
})
