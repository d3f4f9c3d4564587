-- Each brick broken before the ball returns to the paddle is worth more than the last, and sounds one note higher.
-- Each seat has a combo of its own. `state.length` and the HUD have the one that last changed.
local seats = require("shared.seats")

-- semitones of a pentatonic scale, so that any sequence sounds tuneful
local SCALE = { 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24 }
local COLOR, RESTING_COLOR = "#ffd84f", "#8e9cbe"

game.stat("combo_limit", {
  description = "The highest multiplier. Without one, a lucky flight would outweigh the rest of the game.",
  default = game.tunable("combo limit", 8, { min = 1, max = 50 }),
  min = 1,
  max = 1000,
})
game.stat("combo_kept", { description = "The share of a combo that outlasts the paddle.", min = 0, max = 1 })
game.stat("score_factor", { description = "A factor on the points for a break.", default = 1, min = 0, max = 1000 })
game.event("combo", { description = "A combo has grown. Its data has `length`, and the break's `x` and `y`." })

---@param ctx Ctx
---@return integer length of the running seat's combo
local function own_length(ctx)
  return ctx.seat_count == 1 and ctx.state.length or ctx.state["length_" .. ctx.seat] or 0
end

---@param ctx Ctx
---@param length integer
---@return integer multiplier
local function set_length(ctx, length)
  ctx.state.length = length
  if ctx.seat_count > 1 then
    ctx.state["length_" .. ctx.seat] = length
  end
  local limit = math.floor(ctx:stat("combo_limit"))
  local multiplier = math.max(math.min(length, limit), 1)
  local color = multiplier > 1 and COLOR or RESTING_COLOR
  ctx:hud(ctx:text("hud-combo"), "×" .. multiplier, color, math.min(length / limit, 1))
  return multiplier
end

---@param ctx Ctx
---@param event BrickBrokenEvent|ActorDestroyedEvent
local function grow(ctx, event)
  local length = own_length(ctx) + 1
  local multiplier = set_length(ctx, length)
  event.points = event.points * multiplier * ctx:stat("score_factor")
  event.pitch = SCALE[math.min(length, #SCALE)]
  event.shake = math.max(event.shake, 1 + math.min(multiplier, 8) * 0.3)
  ctx:emit("combo", { length = length, x = event.x, y = event.y })
end

game.rule("combo_scoring", {
  state = { length = 0 },
  on = {
    brick_broken = grow,
    actor_destroyed = grow,
    paddle_hit = function(ctx)
      if ctx.state.length > 0 or own_length(ctx) > 0 then
        set_length(ctx, math.floor(own_length(ctx) * ctx:stat("combo_kept")))
      end
    end,
    ball_served = function(ctx)
      local team = seats.team(ctx)
      for seat = 1, ctx.seat_count do
        if team == "all" or team == seat then
          ctx:act_for(seat)
          set_length(ctx, 0)
        end
      end
    end,
  },
})
