local Sketch = require("shared.boss.sketch")
local arena = require("shared.arena")
local balls = require("shared.balls")
local enemies = require("shared.enemies")

local COLOR, RUBBER, LAMP = "#4f9cff", "#d8e6ff", "#fff0c0"
local SIZE = 46
local STEP = 0.1 -- seconds between turns of the wheel
local SPEED, TURN = 85, 130 -- units a second, and degrees a second
local KEEP_BACK = 270 -- It turns away this far from the goal, so that the player has time to reach a rebound.
local SKID_SPEED, SKID_SPIN, SKID_SECONDS = 300, 720, 0.7
local STAY = 26 -- seconds until it leaves

local art = Sketch.round(38)
art.parts[1] = enemies.SHADOW
art:disc(0, 0, 46, { color = "#0a0c14", fill = 1, blur = 8 })
art:spike(0, -34, 30, 36, { color = LAMP, fill = 0.2, fill_to = 0, glow = true, angle = 180, pose = "" })
art:pill(0, 0, 35, 41, { color = RUBBER, fill = 0.03, rim = 1.5, stroke = 2.6 })
art:pill(0, 0, 26, 33, { fill = 0.75, fill_to = 0.3, rim = 1.5, stroke = 1 })
art:box(0, -11, 4, 10, { color = "#ffffff", fill = 0.85 })
art:disc(8, -12, 5, { color = LAMP, fill = 1.9, mirror = true })
art:box(0, 4, 19, 16, { color = "#0a0c14", fill = 1, corner = 6 })
art:pill(0, -2, 11, 3, { color = RUBBER, fill = 1.2 })
art:disc(0, 5.5, 9, { color = "#ff78b8", fill = 1.2 })
art:path({ 0, 15, 0, 27 }, 1.6, 1.6, { color = "#a9b8d6", fill = 0.9 })
art:diamond(0, 28, 9, { color = "#bfe3ff", fill = 1.9, spin = 400, pulse = 3 })
art:diamond(0, -27, 9, { color = RUBBER, fill = 1.8, copies = 5, pose = "skid" })

--- The way that it wants to go: after the ball, or away from the goal if it is too near that.
---@param ctx Ctx
---@param car Actor
---@return number degrees
local function course(ctx, car)
  local goal, ball = arena.goal(ctx), balls.flying(ctx)[1]
  local dx, dy = Sketch.polar(1, goal.angle)
  if (car.x - goal.x) * dx + (car.y - goal.y) * dy < KEEP_BACK then
    return goal.angle
  end
  return ball and arena.bearing(car, ball) or car.angle + 90
end

---@param ctx Ctx
local function drive(ctx)
  local car = assert(ctx:actor())
  local turn = math.max(-TURN, math.min(((course(ctx, car) - car.angle + 180) % 360 - 180) / STEP, TURN))
  local vx, vy = Sketch.polar(SPEED, car.angle + turn * STEP / 2)
  ctx:set_actor(car.id, { vx = vx, vy = vy, spin = turn })
end

game.actor("dodgem", {
  name = "Dodgem",
  description = "Chases the ball to bump it. A hit sends it spinning away through the bricks.",
  shape = "none",
  width = SIZE,
  height = SIZE,
  collider = art.collider,
  color = COLOR,
  hits = 2,
  points = 150,
  edges = "stop",
  hit_sound = "dodgem_horn",
  break_sound = "dodgem_crash",
  data = { enemy = true },
  art = art.parts,
  timers = {
    leave = enemies.leave,
    drive = drive,
    plough = function(ctx)
      local car, struck = assert(ctx:actor()), ctx:state_for(ctx.this)
      for _, brick in ipairs(ctx:bricks_in({ x = car.x, y = car.y, radius = car.width / 2 })) do
        if brick.hits_left and not struck["brick_" .. brick.id] then
          struck["brick_" .. brick.id] = true
          ctx:damage_brick(brick.id)
        end
      end
      ctx:sparks({ x = car.x, y = car.y, count = 4, speed = 140, color = RUBBER })
    end,
    crash = function(ctx)
      ctx:destroy_actor(ctx.this)
    end,
  },
  on = {
    actor_spawned = function(ctx, event)
      ctx:set_actor(event.actor, { angle = arena.bearing(event, arena.goal(ctx)) })
      ctx:state_for(ctx.this).driving = ctx:every(STEP, "drive")
      ctx:after(STAY, "leave")
    end,
    actor_hit = function(ctx, event)
      local state = ctx:exists(event.actor) and ctx:state_for(event.actor)
      if state and state.driving then
        ctx:remove(state.driving)
        state.driving = nil
        local vx, vy = Sketch.polar(SKID_SPEED, event.normal and event.normal + 180 or arena.goal(ctx).angle)
        ctx:set_actor(event.actor, { vx = vx, vy = vy, spin = SKID_SPIN, pose = "skid" })
        ctx:every(STEP / 2, "plough")
        ctx:after(SKID_SECONDS, "crash")
      end
    end,
  },
})
