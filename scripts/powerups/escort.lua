local lasting = require("shared.lasting")
local targets = require("shared.targets")

local COLOR = "#ffd27a"
local RELOAD = 0.7 -- seconds
local SPEED = 300
local HOVER = 96 -- above the paddle
local LANE = 24 -- once a shot has met steel, it shuns a lane this wide
local BOSS_WEAR = 3.5 -- seconds

---@param ctx Ctx
local function take_off(ctx)
  local paddle = ctx:paddle()
  lasting.show(ctx, "escort_drone", { x = paddle.x, y = paddle.y - HOVER })
end

---@param ctx Ctx
---@param drone Actor
---@return number x below something that is low and near
local function next_post(ctx, drone)
  local x, least, shunned = drone.x, math.huge, ctx.level_state.shunned or {}
  for _, target in ipairs(targets.all(ctx)) do
    local cost = math.abs(target.x - drone.x) / 2 - target.y + (shunned[target.x // LANE] or 0) * ctx.height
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
  priority = 1, -- before a boss can shield itself in answer to the hit
  timers = {
    shoot = function(ctx)
      for _, drone in ipairs(ctx:all_actors("escort_drone")) do
        lasting.fire(ctx, { x = drone.x, y = drone.y - 12, speed = 900, color = COLOR })
        ctx:sound("laser_shot", { x = drone.x, pitch = 5 })
        local vx = math.max(-SPEED, math.min((next_post(ctx, drone) - drone.x) / RELOAD, SPEED))
        ctx:set_actor(drone.id, { vx = vx, angle = 14 * vx / SPEED })
      end
    end,
  },
  on = {
    collected = function(ctx)
      take_off(ctx)
      lasting.every(ctx, RELOAD, "shoot")
    end,
    level_started = take_off,
    brick_hit = function(ctx, event)
      if event.shot and not event.hits_left and ctx:state_for(event.shot).own then
        local shunned, lane = ctx.level_state.shunned or {}, event.x // LANE
        shunned[lane] = (shunned[lane] or 0) + 1
        ctx.level_state.shunned = shunned
      end
    end,
    actor_hit = function(ctx, event)
      lasting.wear_by_shot(ctx, event, BOSS_WEAR)
    end,
    expired = function(ctx)
      lasting.hide(ctx, "escort_drone", COLOR)
    end,
  },
})
