-- What the paddles' powers share. Each works while the launch button is held.
local seats = require("shared.seats")

local HUM_EVERY = 3 -- steps
local FADE = 0.12 -- seconds

local hold = { STEP = 0.05 } -- seconds between two `holding` events

--- Counts a step of the hold towards something that it does now and then. `hold_power` makes that more often.
---@param ctx Ctx
---@param seconds number between two of them
---@return boolean due
function hold.is_due(ctx, seconds)
  local key = seats.key(ctx, "progress")
  local progress = (ctx.level_state[key] or 0) + hold.STEP * ctx:stat("base:hold_power") / seconds
  local is_due = progress > 0.999 -- The steps do not add up to exactly 1.
  ctx.level_state[key] = is_due and math.min(progress - 1, 1) or progress
  return is_due
end

--- Plays a sound again and again, so that it lasts as long as the hold. Call it at each step.
---@param ctx Ctx
---@param sound string
function hold.hum(ctx, sound)
  local key = seats.key(ctx, "hum")
  ctx.level_state[key] = ((ctx.level_state[key] or 0) + 1) % HUM_EVERY
  if ctx.level_state[key] == 0 then
    ctx:sound(sound, { x = ctx:paddle().x })
  end
end

--- Fades a drawing in on the paddle, for the level at most.
---@param ctx Ctx
---@param name string
---@param drawing Drawing
function hold.draw(ctx, name, drawing)
  drawing.on, drawing.owner, drawing.opacity, drawing.seconds = "paddle", "level", 0, false
  ctx:draw(name, drawing)
  ctx:tween(name, { on = "paddle", opacity = 1, seconds = FADE })
end

--- Fades out what `hold.draw` has drawn.
---@param ctx Ctx
---@param ... string the names
function hold.erase(ctx, ...)
  for _, name in ipairs({ ... }) do
    ctx:tween(name, { on = "paddle", opacity = 0, seconds = FADE, erase = true })
  end
end

return hold
