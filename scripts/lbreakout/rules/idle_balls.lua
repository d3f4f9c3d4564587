-- A ball that does no damage is nudged out of its loop. If it also stays away, it returns to the paddle.
local common = require("lbreakout.common")

local NUDGE_AFTER, NUDGE_EVERY = 5, 2 -- seconds
local RETURN_AFTER = 10 -- seconds
local STEP = 0.5 -- seconds
local LEAST_TURN, MOST_TURN = 5, 15 -- degrees
local SPREAD = 30 -- degrees, as it leaves the paddle again

---@param ctx Ctx
---@param handle integer?
local function did_damage(ctx, handle)
  if handle then
    local own = ctx:state_for(handle)
    own.nudge_at, own.return_at = ctx.time + NUDGE_AFTER, ctx.time + RETURN_AFTER
  end
end

---At a bounce, where a slight turn looks natural.
---@param ctx Ctx
---@param handle integer?
local function nudge_if_due(ctx, handle)
  local own = handle and ctx:state_for(handle)
  local ball = handle and own and ctx.time >= (own.nudge_at or math.huge) and ctx:ball(handle)
  if own and ball and not ball.held then
    local turn = ctx:random(LEAST_TURN, MOST_TURN) * (ctx:random(2) == 1 and -1 or 1)
    local turns_back = (math.abs(ball.angle + turn) < 90) ~= (math.abs(ball.angle) < 90)
    ctx:set_ball(ball.id, { angle = ball.angle + (turns_back and -turn or turn) })
    own.nudge_at = ctx.time + NUDGE_EVERY
  end
end

---@param ctx Ctx
---@param ball Ball
local function recall(ctx, ball)
  local paddle = ctx:paddle()
  ctx:beam({ x = ball.x, y = ball.y, to_x = paddle.x, to_y = paddle.y, seconds = 0.5 })
  ctx:set_ball(ball.id, { x = paddle.x, held = true, angle = ctx:random(-SPREAD, SPREAD) })
  ctx:sound("ball_launched", { pitch = -5 })
end

game.rule("lb_idle_balls", {
  modes = common.MODES,
  priority = 1, -- so that `no_flat_rallies` has the last word
  timers = {
    watch = function(ctx)
      for _, ball in ipairs(ctx:all_balls()) do
        local return_at = ctx:state_for(ball.id).return_at
        if ball.held or not return_at then
          did_damage(ctx, ball.id)
        elseif ctx.time >= return_at then
          recall(ctx, ball)
        end
      end
    end,
  },
  on = {
    level_started = function(ctx)
      ctx:every(STEP, "watch", nil, "level")
    end,
    ball_launched = function(ctx, event)
      did_damage(ctx, event.ball)
    end,
    brick_hit = function(ctx, event)
      if event.hits_left and not event.kind:find("regenerating", 1, true) then -- which could go on for ever
        did_damage(ctx, event.ball)
      else
        nudge_if_due(ctx, event.ball)
      end
    end,
    brick_broken = function(ctx, event)
      did_damage(ctx, event.ball)
    end,
    wall_hit = function(ctx, event)
      nudge_if_due(ctx, event.ball)
    end,
    paddle_hit = function(ctx, event)
      ctx:state_for(event.ball).return_at = ctx.time + RETURN_AFTER
    end,
  },
})
