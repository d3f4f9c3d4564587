-- Keeps the classic modes from trapping a player. It waits far longer than the campaign's rule `stalls`, and changes
-- nothing until then, so that an ordinary game follows its original's rules exactly.
local balls = require("shared.balls")
local each_second = require("shared.each_second")

local TURN_AFTER, TURN_EVERY = 15, 2 -- seconds in which no ball has broken anything or touched the paddle
local RECALL_AFTER = 30 -- seconds of the same
local GIFT_AFTER, GIFT_EVERY = 45, 10 -- seconds in which no ball has broken anything
local GIFT_AGAIN_AFTER = 15 -- the same, on a level that has stalled before
local MAX_GIFTS = 4 -- Each gift has one more capsule than the last, up to this many.
local GIFT_SPACING = 30 -- how far the first capsule starts above the paddle, and each other above the one before
local MIN_TURN, MAX_TURN = 10, 20 -- degrees
local MIN_SLOPE = 35 -- degrees from horizontal
local SPREAD = 30 -- the most degrees from straight up at which a recalled ball is launched
local SERVES_ITSELF = { ["base:turtle"] = true, ["base:turtle_plus"] = true }

---@param ctx Ctx
local function start_over(ctx)
  local level = ctx.level_state
  level.away, level.unbroken, level.gifts, level.turn_at = 0, 0, 0, TURN_AFTER
  level.gift_at = level.has_stalled and GIFT_AGAIN_AFTER or GIFT_AFTER
end

---@param ctx Ctx
local function came_back(ctx)
  ctx.level_state.away, ctx.level_state.turn_at = 0, TURN_AFTER
end

--- What lightning breaks does not end the stall, so the gifts go on until a ball can reach something.
---@param ctx Ctx
---@param event BrickBrokenEvent|ActorDestroyedEvent
local function something_broke(ctx, event)
  if event.ball then
    start_over(ctx)
  end
end

--- Turns a ball that has been away too long. It is called at a bounce, where a turn looks natural.
---@param ctx Ctx
---@param event WallHitEvent|BrickHitEvent|ActorHitEvent
local function turn_if_due(ctx, event)
  local level = ctx.level_state
  local ball = event.ball and level.away and level.away >= level.turn_at and ctx:ball(event.ball)
  if ball then
    if not balls.steepen(ctx, ball, MIN_SLOPE) then
      balls.nudge(ctx, ball, MIN_TURN, MAX_TURN)
    end
    ctx:ring(ball.x, ball.y, 22)
    level.turn_at = level.away + TURN_EVERY
  end
end

---@param ctx Ctx
---@param ball Ball
local function recall(ctx, ball)
  came_back(ctx)
  balls.recall(ctx, ball, SPREAD)
  if SERVES_ITSELF[ctx.mode] then
    ctx:set_ball(ball.id, { held = false, y = ctx:paddle().y - ball.radius })
  end
end

---@param ctx Ctx
local function drop_gift(ctx)
  local level, paddle = ctx.level_state, ctx:paddle()
  level.gifts = math.min(level.gifts + 1, MAX_GIFTS)
  level.gift_at, level.has_stalled = level.unbroken + GIFT_EVERY, true
  for capsule = 1, level.gifts do
    ctx:drop("thunder", paddle.x, paddle.y - capsule * GIFT_SPACING)
  end
end

---@param ctx Ctx
local function count_second(ctx)
  local level, flying = ctx.level_state, balls.flying(ctx)[1]
  if not (flying and level.away) then -- Time with the ball on the paddle does not count as a stall.
    return
  end
  level.away, level.unbroken = level.away + 1, level.unbroken + 1
  if level.away >= RECALL_AFTER then
    recall(ctx, flying)
  end
  -- Lightning is no help on a level that is not won by breaking things.
  if level.unbroken >= level.gift_at and ctx.required_left > 0 and ctx:stat("auto_clear") > 0 then
    drop_gift(ctx)
  end
end

game.rule("classic_stalls", {
  modes = { "turtle", "turtle_plus", "diario", "combo" },
  on = {
    tick = each_second(count_second),
    ball_served = start_over,
    paddle_hit = came_back,
    brick_broken = something_broke,
    actor_destroyed = something_broke,
    wall_hit = turn_if_due,
    brick_hit = turn_if_due,
    actor_hit = turn_if_due,
  },
})
