local balls = require("shared.balls")
local bots = require("ability.bots")
local hold = require("ability.hold")

local COLOR = "#e59cff"
local SPLIT_EVERY = 0.8 -- seconds
local TURN = 24 -- degrees
local MAX_BALLS = 6
local TINTS = { "#ff8fd8", "#7fd8ff", "#b6f25c", "#ffd84f", "#c88cff" }

---@param ctx Ctx
---@param ball Ball
local function split(ctx, ball)
  local tint = TINTS[ctx.balls % #TINTS + 1]
  local copy = ctx:spawn_ball({ x = ball.x, y = ball.y, angle = ball.angle, color = tint })
  balls.nudge(ctx, ctx:ball(copy) --[[@as Ball]], TURN, TURN)
  ctx:ring(ball.x, ball.y, 60, tint)
  ctx:sound("perk_acts", { x = ball.x })
end

require("ability.paddle").declare("prism", {
  name = "Prism",
  description = "Hold to shine on a ball until it splits in two. The paddle is a tenth narrower.",
  glyph = "⌘",
  color = COLOR,
  data = { gives = { "balls" } },
  modifiers = { pull_strength = { mul = 0 }, hold_cost = { mul = 2.5 }, paddle_width = { mul = 0.9 } },
  paddle_art = {
    { shape = "line", x = 0.1, y = 0, to = { 0.42, 0 }, color = "#7fd8ff", fill = 1.6, stroke = 2 },
    { shape = "line", x = -0.1, y = 0, to = { -0.42, 0 }, color = "#ff8fd8", fill = 1.6, stroke = 2 },
    { shape = "diamond", size = 1.5, fill = 1.4, fill_to = 0.3, rim = 1.8, stroke = 1.2 },
  },
  bot = bots.holding(bots.to_attack(0.7, 0.6)),
  on = {
    holding = function(ctx)
      local ball, paddle = balls.flying(ctx)[1], ctx:paddle()
      if not ball then
        return
      end
      ctx:beam({ x = paddle.x, y = paddle.y, to_x = ball.x, to_y = ball.y, width = 2, seconds = 0.08, color = COLOR })
      ctx:sparks({ x = ball.x, y = ball.y, count = 3, speed = 120, color = COLOR })
      hold.hum(ctx, "prism_hum")
      if ctx.balls < MAX_BALLS and hold.is_due(ctx, SPLIT_EVERY) then
        split(ctx, ball)
      end
    end,
  },
})
