-- Tells a tap of the launch button from a hold, and takes the energy for each. Other definitions make them do
-- something, by handling the events below.
local bots = require("ability.bots")
local energy = require("ability.energy")
local hold = require("ability.hold")
local seats = require("shared.seats")
local worlds = require("shared.worlds")

-- A tap smashes from this many seconds before the ball lands until this many after, as people tend to be early.
local EARLY = game.tunable("earliest tap", 0.17, { min = 0.02, max = 0.4 })
local LATE = game.tunable("latest tap", 0.08, { min = 0, max = 0.2 })
local PERFECT = 0.04 -- seconds either way
local MASH_GUARD = 0.3 -- A tap this soon after one that missed does nothing, so mashing the button does not work.
local HOLD_AFTER = 0.22 -- seconds, which is longer than most taps
local HOLD_COST = game.tunable("cells a second", 0.8, { min = 0, max = 3 })

game.stat("smash_cost", { description = "How many cells a smash costs.", default = 1, min = 0, max = 8 })
game.stat("smash_window", { description = "A factor on the time for a smash's tap.", default = 1, min = 0, max = 3 })
game.stat("hold_cost", { description = "A factor on the energy that a hold drains.", default = 1, min = 0, max = 10 })
game.stat("hold_power", { description = "A factor on what a hold does.", default = 1, min = 0, max = 4 })
game.event("ability_pressed", { description = "A seat's launch button has gone down." })
game.event("ability_released", { description = "A seat's launch button has come up." })
game.event("smashed", { description = "A ball was smashed. Its data has `ball`, `x`, `y` and `perfect`." })
game.event("hold_began", { description = "A seat has begun to use its paddle's power." })
game.event("holding", { description = "Comes 20 times a second while a seat uses its paddle's power." })
game.event("hold_ended", { description = "A seat has let go of its paddle's power, or has run out of energy." })

game.action("ability", {
  name = "Ability",
  keys = { "launch" },
  modes = worlds.MODES,
  press_event = "ability_pressed",
  release_event = "ability_released",
})

---@class Button
---@field tapped_at number? the time of a tap that is waiting for a ball
---@field pressed_at number?
---@field landed_at number?
---@field landed_ball integer?
---@field timer integer|boolean|nil it starts the hold, and then drives it
---@field is_holding boolean?

---@param ctx Ctx
---@return Button
local function button_of(ctx)
  local key = seats.key(ctx, "button")
  ctx.level_state[key] = ctx.level_state[key] or {}
  return ctx.level_state[key]
end

---@param ctx Ctx
---@param handle integer
---@param error number the seconds between the tap and the landing
local function smash(ctx, handle, error)
  local button, ball, cost = button_of(ctx), ctx:ball(handle), ctx:stat("smash_cost")
  button.tapped_at, button.pressed_at, button.landed_at = nil, nil, nil
  if not ball or ball.held then
    return
  elseif energy.of(ctx) < cost then
    return ctx:sound("energy_lacking", { x = ball.x })
  end
  ctx:emit("add_energy", { amount = -cost })
  ctx:emit("smashed", { ball = handle, x = ball.x, y = ball.y, perfect = error <= PERFECT * ctx:stat("smash_window") })
end

---@param ctx Ctx
local function let_go(ctx)
  local button = button_of(ctx)
  if button.timer then
    ctx:remove(button.timer --[[@as integer]])
  end
  if button.is_holding then
    ctx:emit("hold_ended")
  end
  button.timer, button.is_holding = nil, nil
end

---@param ctx Ctx
local function let_go_of_all(ctx)
  for seat = 1, ctx.seat_count do
    ctx:act_for(seat)
    let_go(ctx)
  end
end

---@param ctx Ctx
---@param seat integer
local function keep_holding(ctx, seat)
  ctx:act_for(seat)
  local button, cost = button_of(ctx), HOLD_COST * hold.STEP * ctx:stat("hold_cost")
  if energy.of(ctx) < cost then
    ctx:sound("energy_lacking", { x = ctx:paddle().x })
    return let_go(ctx)
  end
  if not button.is_holding then
    button.is_holding = true
    ctx:emit("hold_began")
  end
  ctx:emit("add_energy", { amount = -cost })
  ctx:emit("holding")
  button.timer = ctx:after(hold.STEP, "keep_holding", seat, "level")
end

--- Whether a press is free for the ability, which it is not if it launches a ball or there is none.
---@param ctx Ctx
---@return boolean
local function is_in_rally(ctx)
  for _, ball in ipairs(ctx:all_balls(16, ctx.seat)) do
    if ball.held then
      return false
    end
  end
  return ctx.balls > 0
end

---@param ctx Ctx
local function press(ctx)
  if not is_in_rally(ctx) then
    return
  end
  let_go(ctx)
  local button, now = button_of(ctx), ctx.time
  local is_mashing = button.pressed_at and now - button.pressed_at < MASH_GUARD
  button.pressed_at, button.timer = now, ctx:after(HOLD_AFTER, "keep_holding", ctx.seat, "level")
  if is_mashing then
    return
  elseif button.landed_at and now - button.landed_at <= LATE * ctx:stat("smash_window") then
    smash(ctx, button.landed_ball, now - button.landed_at)
  else
    button.tapped_at = now
  end
end

game.rule("ability", {
  modes = worlds.MODES,
  priority = -5, -- This runs late, so that it sees a ball that another handler has caught.
  timers = { keep_holding = keep_holding },
  bot = bots.smash,
  on = {
    ability_pressed = press,
    ability_released = let_go,
    life_lost = let_go_of_all,
    level_cleared = let_go_of_all,
    retry_level = let_go_of_all,
    paddle_hit = function(ctx, event)
      local button = button_of(ctx)
      if button.tapped_at and ctx.time - button.tapped_at <= EARLY * ctx:stat("smash_window") then
        smash(ctx, event.ball, ctx.time - button.tapped_at)
      else
        button.landed_at, button.landed_ball = ctx.time, event.ball
      end
    end,
  },
})
