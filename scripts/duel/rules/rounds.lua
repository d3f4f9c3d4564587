-- A goal costs a life, and the last seat with a life wins the round. A seat's score is the rounds that it has won.
local clock = require("duel.clock")
local seats = require("duel.seats")

local BEAT = 0.6 -- seconds for each number of the countdown
local COUNT_FROM = 3

game.event("duel_round_won", { description = "A round of the Duel is over. Its data has the winning `seat`." })

---@param ctx Ctx
---@return integer
local function rounds_to_win(ctx)
  return ctx:definition("duel").data.rounds_to_win --[[@as integer]]
end

---@param ctx Ctx
---@param winner Seat
local function end_round(ctx, winner)
  local wins = ctx.state.wins
  wins[winner.seat] = wins[winner.seat] + 1
  ctx.level_state.is_over, ctx.state.is_decided = true, wins[winner.seat] >= rounds_to_win(ctx)
  ctx:add_score(1, winner.seat)
  for _, effect in ipairs(ctx:effects(nil, "all")) do
    ctx:remove(effect.id)
  end

  local tally = ctx:text("duel-tally", { wins = table.concat(wins, " – ", 1, ctx.seat_count) })
  local title = ctx:text(ctx.state.is_decided and "duel-won" or "duel-round-won", { seat = winner.seat })
  local paddle = ctx:paddle(winner.seat, 1)
  ctx:banner(title, tally, clock.RESULT - 0.2, true)
  ctx:set_ending({ prompt = tally })
  ctx:set_look({ accent = winner.color })
  ctx:ring(paddle.x, paddle.y, 420, winner.color)
  ctx:sparks({ x = paddle.x, y = paddle.y, count = 160, speed = 520, color = winner.color })
  ctx:emit("duel_round_won", { seat = winner.seat })
  ctx:clear_level()
end

--- Ends the round if only one seat has lives.
---@param ctx Ctx
local function judge(ctx)
  local alive = seats.alive(ctx)
  if ctx.level_state.is_over then
    return
  elseif #alive == 1 then
    end_round(ctx, alive[1])
  elseif #alive == 0 then -- The last seats fell together, so they play on.
    for _, seat in ipairs(ctx.level_state.contenders) do
      ctx:add_lives(1, seat)
    end
    ctx:banner(ctx:text("duel-tie"), ctx:text("duel-tie-text"), 1.5)
  else
    ctx.level_state.contenders = {}
    for index, each in ipairs(alive) do
      ctx.level_state.contenders[index] = each.seat
    end
  end
end

---@param ctx Ctx
---@param event BallLostEvent
local function concede(ctx, event)
  local goal = seats.goals(ctx)[event.goal]
  if not (goal and goal.seat) or ctx.level_state.is_over then
    return
  end
  ctx:add_lives(-1)
  if ctx.lives > 0 then
    ctx:grant("duel_respite")
  end
  local all, outline = ctx:seats(), ctx:outline()
  local color, is_own = all[event.seat].color, event.last_seat == event.seat
  ctx:ring(event.x, event.y, 190, color)
  ctx:sparks({ x = event.x, y = event.y, count = 90, speed = 480, color = color })
  ---@cast outline -nil
  -- The words are nearer to the middle, where there is room for them.
  local x, y = event.x + (outline.x - event.x) / 3, event.y + (outline.y - event.y) / 3
  ctx:popup(ctx:text(is_own and "duel-own-goal" or "duel-goal"), x, y, all[event.last_seat].color)
  ctx:sound("duel_goal", { x = event.x })
  event.shake = 9
end

---@param _ Ctx
---@param event BrickHitEvent|BrickBrokenEvent|ActorHitEvent|ActorDestroyedEvent|CollectedEvent
local function score_nothing(_, event)
  event.points = 0
end

game.rule("duel_rounds", {
  modes = { "duel" },
  priority = -100, -- Other handlers may add points, so this one must come after them.
  state = { wins = { 0, 0, 0, 0 }, is_decided = false },
  timers = {
    count = function(ctx, number)
      if ctx.level_state.is_over then
        return
      end
      ctx:banner(number > 0 and tostring(number) or ctx:text("duel-go"), "", BEAT + 0.2, number > 0)
      ctx:sound("duel_count", { pitch = number > 0 and 0 or 12 })
    end,
    time_up = function(ctx)
      local winner = seats.best(ctx, ctx:seats(), function(each) return each.lives end)
      for _, each in ipairs(ctx:seats()) do
        ctx:add_lives(each.seat == winner.seat and 0 or -each.lives, each.seat)
      end
      judge(ctx)
    end,
  },
  on = {
    level_started = function(ctx, event)
      local lives = ctx:definition("duel").lives
      for _, each in ipairs(ctx:seats()) do
        ctx:add_lives(lives - each.lives, each.seat)
      end
      judge(ctx)

      local goal = { rounds = rounds_to_win(ctx) }
      local text = event.level == 1 and ctx:text("duel-rules", goal) or ctx.level_description
      local title = ctx:text("duel-round", { number = event.level })
      ctx:banner(title, text, clock.COUNTDOWN - COUNT_FROM * BEAT, true)
      ctx:hud(ctx:text("duel-hud-to-win"), ctx:text("duel-rounds", goal), { prominence = "minor" })
      for number = 0, COUNT_FROM do
        ctx:after(clock.COUNTDOWN - number * BEAT, "count", number, "level")
      end
      ctx:after(clock.COUNTDOWN + clock.LIMIT, "time_up", nil, "level")
    end,
    ball_lost = concede,
    balls_lost = judge, -- A batch comes after all of a tick's goals, so their order does not matter.
    seat_out = function(ctx, event)
      judge(ctx)
      ctx:focus({ x = event.x, y = event.y, zoom = 1.08, speed = 0.35, seconds = 0.9 })
      ctx:sound("duel_knockout", { x = event.x })
      event.shake = 16
      if not ctx.level_state.is_over then
        ctx:banner(ctx:text("duel-out", { seat = event.seat }), "", 1.4)
      end
    end,
    brick_hit = score_nothing,
    brick_broken = score_nothing,
    actor_hit = score_nothing,
    actor_destroyed = score_nothing,
    collected = score_nothing,
  },
})
