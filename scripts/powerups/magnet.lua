local attraction = require("shared.attraction")
local effects = require("shared.lasting")
local paddles = require("shared.paddles")

local COLOR = "#b58cff"
local STEP = 0.05 -- seconds
local REACH = 0.45 -- how far above the paddle it acts, as a fraction of the field's height
local TURN = game.tunable("pull", 55, { min = 0, max = 240 }) -- degrees a second
local MAX_BALLS = 16

---@param ctx Ctx
---@param row Paddle[]
---@return Capsule[]
local function capsules_to_pull(ctx, row)
  return attraction.capsules(ctx, row, function(paddle)
    return ctx:effects("magnet", paddle.seat)[1] ~= nil
  end)
end

game.powerup("magnet", {
  name = "Magnet",
  description = "The paddle draws falling balls and good capsules towards it.",
  glyph = "Ω",
  art = require("icons.capsules").magnet,
  color = COLOR,
  weight = 2,
  points = 25,
  duration = 14,
  data = { tier = 3 },
  paddle_art = {
    { shape = "round", width = 1.2, height = 2.4, fill = 0, rim = 0.9, stroke = 1.2, pulse = 1 },
    { shape = "round", width = 1.4, height = 4, fill = 0, rim = 0.35, stroke = 1, pulse = 1 },
    { shape = "round", x = -0.44, width = 0.13, color = "#ff6680", fill = 0.7, rim = 1.6 },
    { shape = "round", x = 0.44, width = 0.13, color = "#6f9cff", fill = 0.7, rim = 1.6 },
  },
  timers = {
    pull = function(ctx)
      local row = paddles.row(ctx)
      for _, ball in ipairs(ctx:all_balls(MAX_BALLS)) do
        local x, y = attraction.steer_ball(ctx, ball, row, TURN * STEP, REACH * ctx.height)
        if x and y then
          ctx:beam({ x = ball.x, y = ball.y, to_x = x, to_y = y, width = 0.6, seconds = 0.1, color = "#5a3c9c" })
        end
      end
      for _, capsule in ipairs(capsules_to_pull(ctx, row)) do
        attraction.steer_capsule(ctx, capsule, row[1], 1)
      end
    end,
  },
  on = {
    collected = function(ctx)
      effects.ensure_timer(ctx, STEP, "pull")
    end,
    expired = function(ctx)
      for _, capsule in ipairs(capsules_to_pull(ctx, paddles.row(ctx))) do
        ctx:steer_capsule(capsule.id, 0)
      end
    end,
  },
})
