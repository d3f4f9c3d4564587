-- Steers a ball that no paddle has touched for a while towards a goal, and takes away one that is trapped.
local seats = require("duel.seats")

local TURN_AFTER, REMOVE_AFTER = 3, 12 -- seconds since a paddle touched the ball
local MAX_TURN = 25 -- degrees at each bounce off the outline

---@param ctx Ctx
---@param event PaddleHitEvent
local function touched(ctx, event)
  ctx:state_for(event.ball).away = 0
end

--- Turns the ball towards the open goal that is most nearly ahead of it.
---@param ctx Ctx
---@param event WallHitEvent
local function steer(ctx, event)
  local ball = (ctx:state_for(event.ball).away or 0) >= TURN_AFTER and ctx:ball(event.ball)
  if not ball then
    return
  end
  local least
  for _, goal in ipairs(seats.goals(ctx)) do
    local turn = (seats.angle_to(ball, goal) - ball.angle + 180) % 360 - 180
    if goal.open and (not least or math.abs(turn) < math.abs(least)) then
      least = turn
    end
  end
  ctx:set_ball(ball.id, { angle = ball.angle + math.max(-MAX_TURN, math.min(least or 0, MAX_TURN)) })
end

---@param ctx Ctx
local function count_second(ctx)
  for _, ball in ipairs(ctx:all_balls()) do
    local state = ctx:state_for(ball.id)
    state.away = ball.held and 0 or (state.away or 0) + 1
    if state.away > REMOVE_AFTER then -- The rule `duel_serving` serves another.
      ctx:ring(ball.x, ball.y, 40)
      ctx:remove(ball.id)
    end
  end
end

game.rule("duel_stalls", {
  modes = { "duel" },
  timers = { count_second = count_second },
  on = {
    level_started = function(ctx)
      ctx:every(1, "count_second", nil, "level")
    end,
    paddle_hit = touched,
    wall_hit = steer,
  },
})
