-- A ball that has done no damage for a while is turned slightly, to break any loop. If it has not touched the paddle
-- either, it is put back on the paddle.
local balls = require("shared.balls")
local common = require("lbreakout.common")

local NUDGE_AFTER, NUDGE_EVERY = 5, 2 -- seconds
local RETURN_AFTER = 10 -- seconds
local STEP = 0.5 -- seconds
local MIN_TURN, MAX_TURN = 5, 15 -- degrees
local SPREAD = 30 -- the most degrees from straight up at which a recalled ball is launched

---@param ctx Ctx
---@param handle integer?
local function did_damage(ctx, handle)
  if handle then
    local state = ctx:state_for(handle)
    state.nudge_at, state.return_at = ctx.time + NUDGE_AFTER, ctx.time + RETURN_AFTER
  end
end

--- Turns the ball slightly if it has been idle long enough. It is called at a bounce, where a slight turn looks
--- natural.
---@param ctx Ctx
---@param handle integer?
local function nudge_if_due(ctx, handle)
  local state = handle and ctx:state_for(handle)
  local ball = handle and state and ctx.time >= (state.nudge_at or math.huge) and ctx:ball(handle)
  if state and ball and not ball.held then
    balls.nudge(ctx, ball, MIN_TURN, MAX_TURN)
    state.nudge_at = ctx.time + NUDGE_EVERY
  end
end

game.rule("lb_idle_balls", {
  modes = common.MODES,
  priority = 1, -- This runs before `no_flat_rallies`, which can then correct a nudge that is too close to horizontal.
  timers = {
    watch = function(ctx)
      for _, ball in ipairs(ctx:all_balls()) do
        local return_at = ctx:state_for(ball.id).return_at
        if ball.held or not return_at then
          did_damage(ctx, ball.id)
        elseif ctx.time >= return_at then
          balls.recall(ctx, ball, SPREAD)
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
      -- Hits on a regenerating brick do not count as damage, because they could go on for ever.
      if event.hits_left and not event.kind:find("regenerating", 1, true) then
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
