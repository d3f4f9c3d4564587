-- Announces goals and achievements as they are reached, one at a time, at the top of the field and clear of the paddle.
local badges = require("career.badges")
local milestones = require("career.milestones")
local parts = require("career.screens.parts")
local worlds = require("shared.worlds")

local SECONDS, FADE = 3.2, 0.25
local WIDTH, HEIGHT, TOP = 400, 68, 44
local BELOW_MEDALS = 284 -- Once a level is cleared, the campaign shows its medals at the top.
local BADGE_SIZE = 48
local PREFIX, PARTS = "announcement_", { "card", "badge", "kind", "name" } -- These make the drawings' names.

game.sound("milestone", {
  volume = 0.3,
  tones = {
    { wave = "triangle", pitch = 659.25, length = 0.2 },
    { wave = "triangle", pitch = 880, start = 0.09, length = 0.2 },
    { wave = "triangle", pitch = 1108.7, start = 0.18, length = 0.25 },
    { pitch = 1318.5, start = 0.27, length = 0.9 },
    { pitch = 1760, start = 0.27, length = 0.9, volume = 0.4 },
  },
})

---@param ctx Ctx
---@param milestone Milestone
local function draw(ctx, milestone)
  local color, left = parts.color_of(ctx, milestone), (ctx.width - WIDTH) / 2
  local kind = milestones.kind(ctx, milestone)
  local y = ctx.mode == "base:campaign" and ctx.level_state.is_cleared and BELOW_MEDALS or TOP
  local text = { x = left + HEIGHT + 6, align = "left", width = WIDTH - HEIGHT - 20 }
  local badge = badges.ringed(milestone.motif or (kind == "paddle" and "dome" or "card"), BADGE_SIZE)
  local card = { { corner = 14, color = "#0a1024", fill = 1 }, { corner = 14, fill = 0, rim = 1, stroke = 2 } }
  local drawings = {
    card = { x = ctx.width / 2, y = y, width = WIDTH, height = HEIGHT, art = card },
    badge = { x = left + HEIGHT / 2 + 4, y = y, width = BADGE_SIZE, height = BADGE_SIZE, art = badge },
    kind = { y = y - 16, size = 20, text = ctx:text("career-new-" .. kind) },
    name = { y = y + 13, size = 26, text = milestones.name(ctx, milestone), color = "#ffffff" },
  }
  for _, name in ipairs(PARTS) do
    local drawing = drawings[name]
    for key, value in pairs(drawing.text and text or {}) do
      drawing[key] = value
    end
    drawing.color, drawing.opacity, drawing.layer, drawing.owner = drawing.color or color, 0, "front", "run"
    drawing.advice = true -- A bot behind the menus unlocks nothing.
    ctx:draw(PREFIX .. name, drawing)
    ctx:tween(PREFIX .. name, { opacity = name == "card" and 0.85 or 1, seconds = FADE })
  end
end

---@param ctx Ctx
local function show_next(ctx)
  local milestone = milestones.by_id[table.remove(ctx.state.waiting, 1) or ""]
  ctx.state.is_showing = milestone ~= nil
  ctx:erase()
  if milestone then
    draw(ctx, milestone)
    ctx:sound("milestone")
    ctx:after(SECONDS, "fade")
  end
end

game.rule("announcements", {
  modes = worlds.MODES,
  state = { waiting = {}, is_showing = false },
  timers = {
    show_next = show_next,
    fade = function(ctx)
      for _, name in ipairs(PARTS) do
        ctx:tween(PREFIX .. name, { opacity = 0, seconds = FADE })
      end
      ctx:after(FADE, "show_next")
    end,
  },
  on = {
    level_cleared = function(ctx)
      ctx.level_state.is_cleared = true
    end,
    game_over = function(ctx)
      ctx:erase() -- No more time will pass in which it could fade.
    end,
    milestone_reached = function(ctx, event)
      table.insert(ctx.state.waiting, event.data.id)
      if not ctx.state.is_showing then
        show_next(ctx)
      end
    end,
  },
})
