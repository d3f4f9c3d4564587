-- Keeps a level from stalling. A ball that does no damage is turned slightly, and is later put back on the paddle. A
-- player who keeps returning the ball but breaks nothing gets a Thunder capsule.
local balls = require("shared.balls")
local paddles = require("shared.paddles")
local worlds = require("shared.worlds")

local NUDGE_AFTER = game.tunable("nudge after", 5, { min = 1, max = 12 }) -- seconds with no damage done
local RECALL_AFTER = 12 -- seconds with nothing broken and no ball touching the paddle
local GIFT_AFTER = 12 -- seconds with nothing broken
local MIN_TURN, MAX_TURN = 7, 18 -- degrees
local SPREAD = 25 -- the most degrees from straight up at which a recalled ball is launched

---@param ctx Ctx
local function start_over(ctx)
  local seconds = ctx.level_state
  seconds.harmless, seconds.away, seconds.unbroken = 0, 0, 0
end

--- Turns the ball slightly if no damage has been done for long enough. It is called at a bounce, where a slight turn
--- looks natural.
---@param ctx Ctx
---@param handle integer?
local function nudge_if_due(ctx, handle)
  local ball = handle and (ctx.level_state.harmless or 0) >= NUDGE_AFTER and ctx:ball(handle)
  if ball then
    balls.nudge(ctx, ball, MIN_TURN, MAX_TURN)
    ctx:ring(ball.x, ball.y, 22)
    ctx.level_state.harmless = NUDGE_AFTER - 2
  end
end

---@param ctx Ctx
---@param event BrickHitEvent
local function brick_struck(ctx, event)
  -- This is the usual case. Returning early saves a look-up for each hit, which matters with many balls.
  if ctx.level_state.harmless == 0 then
    return
  end
  local brick = ctx:brick(event.brick)
  -- A helmet restores its hits at once, so the hit did no damage.
  local mended = brick and (brick.hits_left or 0) > (event.hits_left or 0)
  if event.hits_left and not mended then
    ctx.level_state.harmless = 0
  else
    nudge_if_due(ctx, event.ball)
  end
end

---@param ctx Ctx
---@param event ActorHitEvent
local function actor_struck(ctx, event)
  local actor = ctx:actor(event.actor)
  if event.hits_left and not (actor and actor.shielded) then
    ctx.level_state.harmless = 0
  else
    nudge_if_due(ctx, event.ball)
  end
end

--- Drops a Thunder capsule from half way across the field, straight towards a seat's paddle.
---@param ctx Ctx
---@param seat integer?
local function drop_gift(ctx, seat)
  local paddle = ctx:paddle(seat)
  local along = paddles.upright(paddle, paddle.x, paddle.y)
  local _, across = paddles.upright(paddle, ctx.width / 2, ctx.height / 2)
  local x, y = paddles.in_field(paddle, along, across)
  ctx:drop("thunder", x, y, seat)
end

game.rule("stalls", {
  modes = worlds.MODES,
  timers = {
    count = function(ctx)
      local seconds, oldest = ctx.level_state, ctx:all_balls(1)[1]
      -- Time with the ball on the paddle does not count as a stall.
      if not oldest or oldest.held or not seconds.away then
        return
      end
      seconds.harmless, seconds.away, seconds.unbroken = seconds.harmless + 1, seconds.away + 1, seconds.unbroken + 1
      if seconds.away >= RECALL_AFTER and seconds.unbroken >= RECALL_AFTER then
        seconds.away = 0
        balls.recall(ctx, oldest, SPREAD)
      elseif seconds.unbroken >= GIFT_AFTER then
        seconds.unbroken = 0
        drop_gift(ctx, oldest.seat)
      end
    end,
  },
  on = {
    level_started = function(ctx)
      ctx:every(1, "count", nil, "level")
    end,
    ball_served = start_over,
    brick_hit = brick_struck,
    actor_hit = actor_struck,
    brick_broken = start_over,
    actor_destroyed = start_over,
    wall_hit = function(ctx, event)
      nudge_if_due(ctx, event.ball)
    end,
    paddle_hit = function(ctx)
      ctx.level_state.away = 0
    end,
  },
})
