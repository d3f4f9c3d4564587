local enemies = require("shared.enemies")

local PUSH, GLIDE = 0.45, 0.95 -- seconds in each of the two parts of a swimming stroke
local SINK, RISE, SWAY = 48, 80, 70 -- units a second
local MAX_DEFLECTION = 25 -- the most degrees by which it deflects a ball's rebound
local MIN_SLOPE = 25 -- It never deflects a ball to within this many degrees of horizontal.

---@type ArtPart[]
local art = {
  enemies.SHADOW,
  { shape = "round", y = -0.1, size = 1.2, glow = true, fill = 0.12, blur = 16, pulse = 0.7 },
}

---Tentacles that trail from the bell, each in three bends.
---@param pose string
---@param spread number how far they fan out
---@param length number
local function add_tentacles(pose, spread, length)
  for index, x in ipairs({ 0.1, 0.3 }) do
    local y, step = 0.1, length * (index == 1 and 1 or 0.8) / 3
    for bend = 1, 3 do
      local to = { x + spread * index + (bend % 2 == 1 and 0.05 or -0.05), y + step }
      local light = 1.7 - 0.35 * bend
      art[#art + 1] = { shape = "line", x = x, y = y, to = to, fill = light, stroke = 1.5, mirror = true, pose = pose }
      x, y = to[1], to[2]
    end
  end
end

---@param pose string
---@param width number
---@param height number
local function add_bell(pose, width, height)
  local parts = {
    { shape = "round", y = 0.15 - height / 2, width = width, height = height, fill = 0.32, fill_to = 0.06, rim = 1.6 },
    { shape = "round", y = 0.1, width = width + 0.08, height = 0.17, fill = 0.25, rim = 1.6, stroke = 1.2 },
    { shape = "round", x = 0.15, y = -0.16, size = 0.13, color = "#ffffff", fill = 1.3, mirror = true },
    { shape = "round", x = -0.12, y = 0.28 - height, width = 0.24, height = 0.06, angle = -12, fill = 1.2 },
  }
  for _, part in ipairs(parts) do
    part.pose = pose
    art[#art + 1] = part
  end
end

add_tentacles("", 0.03, 0.6)
add_bell("", 0.94, 0.66)
add_tentacles("push", -0.015, 0.78)
add_bell("push", 0.78, 0.74)

---@param ctx Ctx
local function glide(ctx)
  local jelly, state = assert(ctx:actor()), ctx:state_for(ctx.this)
  state.rising = state.rising or jelly.y + SINK * GLIDE > enemies.lowest(ctx)
  ctx:set_actor(jelly.id, { vx = jelly.vx / 3, vy = state.rising and 0 or SINK, angle = jelly.angle / 2, pose = "" })
  ctx:after(GLIDE, "push")
end

game.actor("jelly", {
  name = "Jelly",
  description = "Sinks and swims back up, and the ball slides off it at an odd angle.",
  shape = "none",
  width = 34,
  height = 34,
  collider = { shape = "circle" },
  color = "#ff9be0",
  points = 60,
  break_sound = "jelly_pop",
  data = { enemy = true },
  art = art,
  timers = {
    glide = glide,
    push = function(ctx)
      local vx = ctx:random(-SWAY, SWAY)
      local vy = ctx:state_for(ctx.this).rising and -2 * RISE or -SINK / 4
      ctx:set_actor(ctx.this, { vx = vx, vy = vy, angle = 16 * vx / SWAY, pose = "push" })
      ctx:after(PUSH, "glide")
    end,
  },
  on = {
    actor_spawned = glide,
    actor_turned = function(ctx, event)
      if event.side == "top" and ctx:exists(event.actor) then
        enemies.leave(ctx)
      end
    end,
    actor_hit = function(ctx, event)
      local ball = event.ball and ctx:ball(event.ball)
      local deflection = ctx:random(-MAX_DEFLECTION, MAX_DEFLECTION)
      if ball and math.abs(90 - math.abs(ball.angle + deflection)) >= MIN_SLOPE then
        ctx:set_ball(ball.id, { angle = ball.angle + deflection })
      end
    end,
  },
})
