local effects = require("shared.lasting")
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
  effects.ensure_actor(ctx, "escort_drone", { x = paddle.x, y = paddle.y - HOVER })
end

---@param ctx Ctx
---@param drone Actor
---@return number x where to fly next: below a target, preferring those that are low and near
local function next_x(ctx, drone)
  local x, least, avoided = drone.x, math.huge, ctx.level_state.shunned or {}
  for _, target in ipairs(targets.all(ctx)) do
    local cost = math.abs(target.x - drone.x) / 2 - target.y + (avoided[target.x // LANE] or 0) * ctx.height
    if target.y < drone.y and cost < least then
      x, least = target.x, cost
    end
  end
  return x
end

game.powerup("escort", {
  name = "Escort",
  description = "A drone flies beneath the bricks and shoots them.",
  glyph = "▲",
  color = COLOR,
  weight = 2,
  points = 25,
  duration = 14,
  data = { tier = 4 },
  priority = 1, -- This runs before the boss's handler, which shields the boss after a hit.
  timers = {
    shoot = function(ctx)
      for _, drone in ipairs(ctx:all_actors("escort_drone")) do
        effects.fire(ctx, { x = drone.x, y = drone.y - 12, speed = 900, color = COLOR })
        ctx:sound("laser_shot", { x = drone.x, pitch = 5 })
        local vx = math.max(-SPEED, math.min((next_x(ctx, drone) - drone.x) / RELOAD, SPEED))
        ctx:set_actor(drone.id, { vx = vx, angle = 14 * vx / SPEED })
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
        local avoided, lane = ctx.level_state.shunned or {}, event.x // LANE
        avoided[lane] = (avoided[lane] or 0) + 1
        ctx.level_state.shunned = avoided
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
