local balls = require("shared.balls")
local bots = require("ability.bots")
local hold = require("ability.hold")
local paddles = require("shared.paddles")
local targets = require("shared.targets")

local COLOR = "#8fd0ff"
local STRIKE_EVERY = 0.2 -- seconds
local REACH = 150

--- The ball and the target that are closest together, if they are within reach.
---@param ctx Ctx
---@return Ball?
---@return Target?
local function closest_pair(ctx)
  local all, least, from, to = targets.all(ctx), REACH, nil, nil
  for _, ball in ipairs(balls.flying(ctx, ctx.seat)) do
    local target, distance = paddles.nearest(all, ball)
    if distance < least then
      least, from, to = distance, ball, target
    end
  end
  return from, to
end

require("ability.paddle").declare("dynamo", {
  name = "Dynamo",
  description = "Hold to make the ball strike the bricks near it with lightning.",
  glyph = "⌬",
  color = COLOR,
  modifiers = { pull_strength = { mul = 0 } },
  paddle_art = {
    { x = 0.2, width = 0.03, height = 1.35, corner = 1.5, fill = 1.5, mirror = true },
    { x = 0.28, width = 0.03, height = 1.35, corner = 1.5, fill = 1.2, mirror = true },
    { x = 0.36, width = 0.03, height = 1.35, corner = 1.5, fill = 0.9, mirror = true },
    { shape = "round", size = 1.15, fill = 0.9, rim = 2, pulse = 2 },
  },
  bot = bots.holding(bots.to_attack(0.7, 1)),
  on = {
    holding = function(ctx)
      hold.hum(ctx, "dynamo_hum")
      if not hold.is_due(ctx, STRIKE_EVERY) then
        return
      end
      for _, ball in ipairs(balls.flying(ctx, ctx.seat)) do
        ctx:ring(ball.x, ball.y, REACH, "#2a5f9c")
      end
      local ball, target = closest_pair(ctx)
      if ball and target then
        targets.zap(ctx, ball, target, math.floor(ctx:stat("bolt_hits")), COLOR)
      end
    end,
  },
})
