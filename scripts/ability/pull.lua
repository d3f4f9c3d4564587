-- The usual hold. The paddle casts a beam straight ahead, and draws balls and good capsules into it. So a rising ball
-- can be steered to a brick, and a falling one to the paddle.
local attraction = require("shared.attraction")
local balls = require("shared.balls")
local bots = require("ability.bots")
local hold = require("ability.hold")
local paddles = require("shared.paddles")
local worlds = require("shared.worlds")

local COLOR, TETHER = "#6fe3ff", "#2a7f9c"
local TURN = game.tunable("pull's turn", 260, { min = 30, max = 720 }) -- degrees a second
local LEAD = 60 -- A rising ball heads for the point of the beam that is this far ahead of it.
local STEEPEST = 68 -- degrees from the beam
local CAPSULE_STRENGTH = 2
local LENGTH, ARROWS = 500, 5

local BEAM = {
  { glow = true, fill = 0, fill_to = 0.16, blur = 22 },
  { width = 0.03, glow = true, fill = 0.05, fill_to = 0.9, blur = 3 },
}
local ARROW_ART = {}
for arrow = 1, ARROWS do
  local y, fill = (arrow - 1) / ARROWS - 0.5, 0.16 * arrow
  ARROW_ART[arrow] =
    { shape = "line", x = 0.3, y = y, to = { 0, y + 0.03 }, stroke = 2, fill = fill, glow = true, mirror = true }
end

game.stat("pull_strength", {
  description = "A factor on the pull. A paddle that has another hold sets it to 0.",
  default = 1,
  min = 0,
  max = 4,
})

---@param ctx Ctx
---@param ball Ball
---@param paddle Paddle
---@param degrees number
local function steer_rising(ctx, ball, paddle, degrees)
  local angle = paddles.relative_angle(paddle, ball.angle)
  if math.abs(angle) <= 90 then
    local sideways = paddles.upright(paddle, paddle.x - ball.x, paddle.y - ball.y)
    local wanted = attraction.clamp(math.deg(math.atan(sideways, LEAD)), STEEPEST)
    ctx:set_ball(ball.id, { angle = ball.angle + attraction.clamp(wanted - angle, degrees) })
  end
end

---@param ctx Ctx
---@param row Paddle[]
---@return Capsule[]
local function capsules_to_pull(ctx, row)
  return attraction.capsules(ctx, row, function(paddle)
    return ctx.level_state[paddle.seat] == true
  end)
end

---@param ctx Ctx
local function begin(ctx)
  if ctx:stat("pull_strength") == 0 then
    return
  end
  ctx.level_state[ctx.seat] = true
  local width, y = ctx:paddle().width, -LENGTH / 2 - 10
  for name, art in pairs({ beam = BEAM, arrows = ARROW_ART }) do
    hold.draw(ctx, name, { art = art, y = y, width = width, height = LENGTH, color = COLOR, layer = "back" })
  end
  ctx:tween("arrows", { on = "paddle", y = y + LENGTH / ARROWS, seconds = 0.2, ease = "linear", mode = "loop" })
  ctx:sound("pull_began", { x = ctx:paddle().x })
end

---@param ctx Ctx
local function pull(ctx)
  if not ctx.level_state[ctx.seat] then
    return
  end
  local row, strength = paddles.row(ctx), ctx:stat("pull_strength") * ctx:stat("hold_power")
  local paddle, degrees = row[1], TURN * hold.STEP * strength
  for _, ball in ipairs(balls.flying(ctx)) do
    attraction.steer_ball(ctx, ball, row, degrees, math.huge)
    -- A partner's ball is theirs to aim.
    if (ball.seat or 1) == ctx.seat then
      steer_rising(ctx, ball, paddle, degrees)
    end
    ctx:beam({ x = ball.x, y = ball.y, to_x = paddle.x, to_y = paddle.y, width = 0.8, seconds = 0.08, color = TETHER })
  end
  for _, capsule in ipairs(capsules_to_pull(ctx, row)) do
    attraction.steer_capsule(ctx, capsule, paddle, CAPSULE_STRENGTH * strength)
  end
  hold.hum(ctx, "pull_hum")
end

---@param ctx Ctx
local function finish(ctx)
  if ctx.level_state[ctx.seat] then
    for _, capsule in ipairs(capsules_to_pull(ctx, paddles.row(ctx))) do
      ctx:steer_capsule(capsule.id, 0)
    end
    ctx.level_state[ctx.seat] = nil
    hold.erase(ctx, "beam", "arrows")
  end
end

game.rule("pull", {
  modes = worlds.MODES,
  bot = bots.pull,
  on = { hold_began = begin, holding = pull, hold_ended = finish },
})
