local effects = require("shared.lasting")
local paddles = require("shared.paddles")
local seats = require("shared.seats")
local targets = require("shared.targets")

local COLOR = "#ffd27a"
local RELOAD = 0.7 -- seconds
local SPEED = 300
local HOVER = 96 -- how far above the paddle the drone flies
local LANE = 24 -- Once a shot has hit steel, the drone avoids a vertical strip this wide.
local BOSS_HIT_COST = 3.5 -- seconds that the effect loses for each hit on a boss

---@param ctx Ctx
local function spawn_drone(ctx)
  local paddle = ctx:paddle()
  local x, y = paddles.point(paddle, 0, HOVER)
  effects.ensure_actor(ctx, "escort_drone", { x = x, y = y, angle = paddle.angle })
end

---@param ctx Ctx
---@param paddle Paddle
---@param drone Actor
---@return number distance how far to fly to the paddle's right: below a target, preferring those that are low and near
local function next_move(ctx, paddle, drone)
  local drone_x, drone_y = paddles.upright(paddle, drone.x, drone.y)
  local best, least, avoided = drone_x, math.huge, ctx.level_state[seats.key(ctx, "shunned")] or {}
  for _, target in ipairs(targets.all(ctx)) do
    local x, y = paddles.upright(paddle, target.x, target.y)
    local cost = math.abs(x - drone_x) / 2 - y + (avoided[x // LANE] or 0) * ctx.height
    if y < drone_y and cost < least then
      best, least = x, cost
    end
  end
  return best - drone_x
end

game.powerup("escort", {
  name = "Escort",
  description = "A drone flies beneath the bricks and shoots them.",
  glyph = "▲",
  art = require("icons.capsules").escort,
  color = COLOR,
  weight = 2,
  points = 25,
  duration = 14,
  data = { tier = 4 },
  priority = 1, -- This runs before the boss's handler, which shields the boss after a hit.
  timers = {
    shoot = function(ctx)
      local paddle = ctx:paddle()
      for _, drone in ipairs(effects.own_actors(ctx, "escort_drone")) do
        local dx, dy = paddles.in_field(paddle, 0, -12)
        effects.fire(ctx, { x = drone.x + dx, y = drone.y + dy, speed = 900, color = COLOR })
        ctx:sound("laser_shot", { x = drone.x, pitch = 5 })
        local speed = math.max(-SPEED, math.min(next_move(ctx, paddle, drone) / RELOAD, SPEED))
        local vx, vy = paddles.in_field(paddle, speed, 0)
        ctx:set_actor(drone.id, { vx = vx, vy = vy, angle = (paddle.angle or 0) + 14 * speed / SPEED })
      end
    end,
  },
  on = {
    collected = function(ctx)
      spawn_drone(ctx)
      effects.ensure_timer(ctx, RELOAD, "shoot")
    end,
    level_started = spawn_drone,
    brick_hit = function(ctx, event)
      if event.shot and not event.hits_left and ctx:state_for(event.shot).own then
        local key, lane = seats.key(ctx, "shunned"), paddles.upright(ctx:paddle(), event.x, event.y) // LANE
        local avoided = ctx.level_state[key] or {}
        avoided[lane] = (avoided[lane] or 0) + 1
        ctx.level_state[key] = avoided
      end
    end,
    actor_hit = function(ctx, event)
      effects.shorten_on_boss_shot(ctx, event, BOSS_HIT_COST)
    end,
    expired = function(ctx)
      effects.remove_actors(ctx, "escort_drone", COLOR)
    end,
  },
})
