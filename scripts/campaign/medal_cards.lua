-- Shows what each medal takes before a level's first launch, and which were won once it is cleared.
local medal_art = require("campaign.medal_art")
local panels = require("campaign.panels")

local TERMS_WIDTH, TERMS_HEIGHT, TERMS_GAP = 252, 54, 8
local TERMS_Y, BOSS_TERMS_Y = 36, 76 -- A boss's health is at the top.
local ROUND_SCALE = 0.76 -- A phone shows only the middle of the field when the arena is round.
local RESULT_Y, RESULT_PITCH, RESULT_HEIGHT = 128, 220, 216
local FIRST_REVEAL, REVEAL_EVERY = 0.3, 0.25 -- seconds
local NOTES = { 0, 4, 7 }

---@class MedalLine
---@field medal MedalLook
---@field text string what it takes, or how the player did
---@field is_won boolean?

local cards = {}

---@param ctx Ctx
---@param index integer
---@param count integer
---@param pitch number
---@return number x
local function place(ctx, index, count, pitch)
  return ctx.width / 2 + pitch * (index - (count + 1) / 2)
end

---@param ctx Ctx
---@return number
local function scale_for_arena(ctx)
  return ctx:paddle().track == "arc" and ROUND_SCALE or 1
end

---@param ctx Ctx
---@param lines MedalLine[]
function cards.show_terms(ctx, lines)
  ctx:erase()
  local y = ctx.level_data.boss and BOSS_TERMS_Y or TERMS_Y
  local middle, scale = ctx.width / 2, scale_for_arena(ctx)
  for index, line in ipairs(lines) do
    local x, id = place(ctx, index, #lines, TERMS_WIDTH + TERMS_GAP), line.medal.id
    local left, room = x - TERMS_WIDTH / 2, TERMS_WIDTH - 68
    local parts = {
      { art = panels.box(14), x = x, y = y, width = TERMS_WIDTH, height = TERMS_HEIGHT },
      { art = medal_art.of(line.medal, true), x = left + 30, y = y - 2, width = 42, height = 42 },
      { text = ctx:text("medal-" .. id), y = y - 11, size = 16, color = line.medal.color },
      { text = line.text, y = y + 10, size = 19 },
    }
    for number, part in ipairs(parts) do
      if part.text then
        part.x, part.align, part.width = left + 58, "left", room
      end
      part.x, part.y = middle + scale * (part.x - middle), y + scale * (part.y - y)
      part.scale, part.advice = scale, true
      ctx:draw(("%s terms %d"):format(id, number), part)
    end
  end
end

---@param ctx Ctx
function cards.hide_terms(ctx)
  for _, medal in ipairs(medal_art.ALL) do
    for number = 1, 4 do
      panels.fade_out(ctx, ("%s terms %d"):format(medal.id, number), 1)
    end
  end
end

--- Every medal's place is shown at once, and those that were won drop into theirs one by one.
---@param ctx Ctx
---@param lines MedalLine[]
function cards.show_results(ctx, lines)
  ctx:erase()
  ---@param name string
  ---@param drawing Drawing
  local function fade_in(name, drawing)
    drawing.opacity = 0
    ctx:draw(name, drawing)
    ctx:tween(name, { opacity = 1, seconds = 0.2 })
  end

  local pitch = RESULT_PITCH * scale_for_arena(ctx)
  local width, room, won = pitch * #lines + 20, pitch - 20, 0
  fade_in("box", { art = panels.box(22), x = ctx.width / 2, y = RESULT_Y, width = width, height = RESULT_HEIGHT })
  for index, line in ipairs(lines) do
    local medal, x, y = line.medal, place(ctx, index, #lines, pitch), RESULT_Y - 38
    local color = line.is_won and medal.color or medal_art.MISSED
    local name = ctx:text("medal-" .. medal.id .. ".short")
    fade_in(medal.id .. " place", { art = medal_art.of(medal, false), x = x, y = y, width = 116, height = 116 })
    fade_in(medal.id .. " name", { text = name, x = x, y = y + 88, size = 26, width = room, color = color })
    local shade = line.is_won and "#ffffff" or medal_art.MISSED
    fade_in(medal.id .. " result", { text = line.text, x = x, y = y + 120, size = 20, width = room, color = shade })
    if line.is_won then
      local delay = FIRST_REVEAL + REVEAL_EVERY * won
      won = won + 1
      local art = medal_art.of(medal, true)
      ctx:draw(medal.id, { art = art, x = x, y = y, width = 116, height = 116, scale = 2.2, opacity = 0 })
      ctx:tween(medal.id, { scale = 1, opacity = 1, seconds = 0.16, delay = delay - 0.16, ease = "in" })
      ctx:after(delay, "land", { x = x, y = y, color = medal.color, pitch = NOTES[won] }, "level")
    end
  end
end

--- The timer `land` of the definition that shows the results.
---@param ctx Ctx
---@param at { x: number, y: number, color: string, pitch: number }
function cards.land(ctx, at)
  ctx:sparks({ x = at.x, y = at.y, count = 26, speed = 300, color = at.color })
  ctx:ring(at.x, at.y, 90, at.color)
  ctx:sound("medal", { x = at.x, pitch = at.pitch })
end

return cards
