-- Keeps the right number of balls in play, and lets none stay on a paddle.
local balls = require("shared.balls")
local clock = require("duel.clock")
local seats = require("duel.seats")

local EVERY = 1 -- seconds between serves
local HOLD = 1.5 -- seconds until a served ball leaves by itself

---@param ctx Ctx
---@param seats_left integer
---@return integer
local function balls_wanted(ctx, seats_left)
  local count = seats_left > 2 and 2 or 1
  for _, time in ipairs(clock.MORE_BALLS) do
    count = count + (clock.now(ctx) >= time and 1 or 0)
  end
  return count
end

game.rule("duel_serving", {
  modes = { "duel" },
  timers = {
    -- A seat that has just let a goal in serves. Otherwise it is whoever has waited longest.
    top_up = function(ctx)
      local alive, served_at = seats.alive(ctx), ctx.level_state.served_at
      if #alive > 1 and ctx.balls < balls_wanted(ctx, #alive) then
        local server = seats.best(ctx, alive, function(each) return -(served_at[each.seat] or 0) end)
        served_at[server.seat] = ctx.level_time
        ctx:serve(server.seat, 1)
      end
      ctx:after(EVERY, "top_up", nil, "level")
    end,
    let_go = balls.let_go,
  },
  on = {
    level_started = function(ctx)
      ctx.level_state.served_at = {}
      ctx:after(clock.COUNTDOWN, "top_up", nil, "level")
    end,
    ball_served = function(ctx, event)
      ctx:after(HOLD, "let_go", event.ball, event.ball)
    end,
    ball_lost = function(ctx, event)
      ctx.level_state.served_at[event.seat] = -ctx.level_time
    end,
  },
})
