-- A smashed ball flies fast and ploughs through a few bricks. It is itself again before it comes back.
local worlds = require("shared.worlds")

local SPEED = game.tunable("smash speed", 1.7, { min = 1, max = 3 })
local EXTRA_DAMAGE = 1 -- against what it cannot plough through, such as a boss
local LONGEST = 1.5 -- seconds
local BURST_RADIUS = 40 -- of the blast that ends a perfect smash
local COLOR, PERFECT_COLOR = "#ffe66b", "#ffffff"
local MAX_BALLS = 64

local COMET = {
  { shape = "round", size = 3.4, glow = true, fill = 0.5, blur = 16 },
  { shape = "triangle", y = 2.6, width = 1.5, height = 5.2, angle = 180, glow = true, fill = 0.1, fill_to = 1.6 },
  { shape = "line", x = 0, y = -1.25, to = { 1.3, 0.5 }, stroke = 2.4, fill = 2.2, mirror = true },
  { shape = "line", x = 0.9, y = 1.2, to = { 1.7, 2.6 }, stroke = 1.4, fill = 1.2, mirror = true },
}

game.stat("smash_bricks", { description = "How many bricks a smash ploughs through.", default = 3, min = 1, max = 30 })
game.event("smash_ended", { description = "A smashed ball has slowed down. Its data has `ball`, `x` and `y`." })

---@class Smash
---@field before Ball the ball as it was
---@field speed number the ball's speed during the smash
---@field facing number the way that the paddle faced
---@field broken integer
---@field perfect boolean
---@field timer integer

--- Undoes what a smash changed, and keeps what other scripts have changed since.
---@param ctx Ctx
---@param ball Ball
---@param before Ball
local function restore(ctx, ball, before)
  ctx:reset_ball(ball.id)
  ctx:set_ball(ball.id, {
    speed = ball.speed / SPEED,
    size = ball.size,
    sticky = ball.sticky,
    homing = ball.homing,
    gravity = ball.gravity,
    color = ball.color or before.color,
    pierce = before.pierce,
    damage = before.damage,
  })
end

---@param ctx Ctx
---@param handle integer
local function finish(ctx, handle)
  local smashes = ctx.level_state
  local smash, ball = smashes[handle], ctx:ball(handle)
  if not smash then
    return
  end
  smashes[handle] = nil
  ctx:remove(smash.timer)
  -- A ball that was split from this one has its traits too.
  for _, other in ipairs(ctx:all_balls(MAX_BALLS)) do
    if other.id > handle and not smashes[other.id] and other.pierce and other.speed == smash.speed then
      restore(ctx, other, smash.before)
    end
  end
  if ball then
    restore(ctx, ball, smash.before)
    ctx:erase("comet", handle)
    ctx:ring(ball.x, ball.y, 44, COLOR)
    if smash.perfect then
      ctx:emit("blast", { x = ball.x, y = ball.y, radius = BURST_RADIUS, hits = 1 })
    end
    ctx:emit("smash_ended", { ball = handle, x = ball.x, y = ball.y })
  end
end

---@param ctx Ctx
---@param data { x: number, y: number, perfect: boolean }
local function show_strike(ctx, data)
  local color = data.perfect and PERFECT_COLOR or COLOR
  ctx:ring(data.x, data.y, data.perfect and 130 or 80, color)
  ctx:sparks({ x = data.x, y = data.y, count = data.perfect and 44 or 26, speed = 460, color = COLOR })
  ctx:shake(data.perfect and 7 or 4)
  ctx:sound(data.perfect and "smash_perfect" or "smash", { x = data.x })
  if data.perfect then
    local at = ctx:paddle_point(0, 44)
    ctx:popup(ctx:text("ability-perfect"), math.max(60, math.min(at.x, ctx.width - 60)), at.y, COLOR)
    ctx:focus({ x = data.x, y = data.y, speed = 0.3, seconds = 0.12 })
  end
end

---@param ctx Ctx
---@param event CustomEvent
local function start(ctx, event)
  local handle = event.data.ball
  finish(ctx, handle)
  local ball = ctx:ball(handle)
  if not ball then
    return
  end
  local damage = (ball.damage or math.floor(ctx:stat("ball_damage"))) + EXTRA_DAMAGE
  ctx:set_ball(handle, { speed = ball.speed * SPEED, pierce = true, damage = damage })
  ctx.level_state[handle] = {
    before = ball,
    speed = ctx:ball(handle).speed,
    facing = ctx:paddle().angle or 0,
    broken = 0,
    perfect = event.data.perfect == true,
    timer = ctx:after(LONGEST, "finish", handle, "level"),
  }
  ctx:draw("comet", { on = handle, art = COMET, color = COLOR, layer = "actors" })
  show_strike(ctx, event.data)
end

---@param ctx Ctx
---@param event BrickBrokenEvent|ActorDestroyedEvent
local function count_break(ctx, event)
  local smash = event.ball and ctx.level_state[event.ball]
  if smash then
    smash.broken = smash.broken + 1
    event.sparks, event.shake = 40, math.max(event.shake, 4)
    ctx:sound("smash_through", { x = event.x, pitch = math.min(2 * smash.broken, 16) })
    if smash.broken >= ctx:stat("smash_bricks") then
      finish(ctx, event.ball)
    end
  end
end

---@param ctx Ctx
---@param event BrickHitEvent|ActorHitEvent|WallHitEvent
local function finish_if_turned_back(ctx, event)
  local smash = event.ball and ctx.level_state[event.ball]
  if not smash then
    return
  end
  local ball = ctx:ball(event.ball)
  if ball and math.cos(math.rad(ball.angle - smash.facing)) <= 0 then
    finish(ctx, ball.id)
  end
end

game.rule("smashes", {
  modes = worlds.MODES,
  priority = 5, -- This runs early, so that other handlers of `smashed` see the ball as it now flies.
  timers = { finish = finish },
  on = {
    smashed = start,
    brick_broken = count_break,
    actor_destroyed = count_break,
    brick_hit = finish_if_turned_back,
    actor_hit = finish_if_turned_back,
    wall_hit = finish_if_turned_back,
  },
})
