-- Tells the player when the paddle is not at the bottom, or has just come back there, until just after the launch.
local arena = require("shared.arena")
local paddles = require("shared.paddles")
local panels = require("campaign.panels")
local worlds = require("shared.worlds")

local COLOR = "#ffe9a8"
local WORDS_AHEAD, WORDS_ASIDE = 62, 120 -- how far the words are in front of the goal, or above its middle
local WORDS_ON_AN_ARC = 118 -- The prompts fill the room in front of an arc, so the words go under the medals' terms.
local LINGER = 1.5 -- seconds for which it all stays after the launch
local POINTER_STEP = 1 / 30 -- seconds

---@type ArtPart[]
local ARROWS = {}
for index = 1, 3 do
  local x, fill = 0.5 + 0.17 * index, 2 - 0.5 * index
  ARROWS[index] = { shape = "triangle", x = x, size = 1.15, angle = 90, fill = fill, pulse = 1.5, mirror = true }
end

---@type ArtPart[]
local POINTER = { { shape = "diamond", fill = 0, rim = 0.7, stroke = 1.5 } }

---@param ctx Ctx
---@param track string
local function point_out(ctx, track)
  for _, paddle in ipairs(ctx:paddles("all")) do
    ctx:draw("guide_arrows", {
      on = "paddle", seat = paddle.seat, paddle = paddle.number, art = ARROWS, color = COLOR, owner = "level",
    })
    ctx:ring(paddle.x, paddle.y, 150, COLOR)
  end
  local goal, words = arena.goal(ctx), { text = ctx:text("paddle-on-" .. track), size = 22, color = COLOR }
  if track == "left" or track == "right" then
    words.x, words.y = paddles.point(goal, 0, WORDS_AHEAD), goal.y + WORDS_ASIDE + WORDS_AHEAD
    words.align = track
  elseif track == "arc" then
    words.x, words.y = ctx.width / 2, WORDS_ON_AN_ARC
    ctx:draw("guide_box", { art = panels.box(14), x = words.x, y = words.y, width = 280, height = 36 })
  else
    words.x, words.y = paddles.point(goal, 0, 2 * WORDS_AHEAD)
  end
  words.outline = "#000000"
  ctx:draw("guide", words)
  ctx.level_state.is_shown = true
end

game.rule("paddle_guide", {
  modes = worlds.MODES,
  timers = {
    put_away = function(ctx)
      ctx:erase("guide_arrows")
    end,
    -- The mouse's own pointer is hidden, and on an arc its height matters too, so the player needs to see it.
    show_pointers = function(ctx)
      for seat = 1, ctx.seat_count do
        local input, paddle = ctx:input(seat), ctx:paddle(seat)
        local is_apart = input.x and input.y and select(2, paddles.nearest({ paddle }, input)) > paddle.width / 2
        ctx:draw("pointer_" .. seat, { x = input.x, y = input.y, visible = is_apart == true })
      end
    end,
  },
  on = {
    level_started = function(ctx)
      local track = ctx:paddle().track or "bottom"
      if track ~= "bottom" or ctx.state.has_moved then
        point_out(ctx, track)
      end
      ctx.state.has_moved = track ~= "bottom" or nil
      if track == "arc" then
        for seat = 1, ctx.seat_count do
          ctx:draw("pointer_" .. seat, { art = POINTER, width = 14, height = 14, color = COLOR, visible = false })
        end
        ctx:every(POINTER_STEP, "show_pointers", nil, "level")
      end
    end,
    ball_launched = function(ctx)
      if ctx.level_state.is_shown then
        ctx.level_state.is_shown = nil
        panels.fade_out(ctx, "guide", LINGER)
        panels.fade_out(ctx, "guide_box", LINGER)
        ctx:after(LINGER, "put_away", nil, "level")
      end
    end,
  },
})
