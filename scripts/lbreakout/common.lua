-- What the mode's bricks, bonuses and rules share.
local effects = require("shared.lasting")

local FALL_SPEED = 50
local FUSE = 0.15 -- seconds
local FIRE = "#ffb347"
local OPTIONAL = { ["base:lb_wall"] = true, ["base:lb_metal"] = true, ["base:lb_chaos_brick"] = true }

local common = { MODES = { "lbreakout" }, GROWN = "base:lb_grown" }

---Declares a power-up that falls and stacks as LBreakout's do.
---@param id string
---@param definition PowerUpDefinition
function common.bonus(id, definition)
  definition.modes, definition.width, definition.height = common.MODES, 36, 18
  definition.fall_speed = definition.fall_speed or FALL_SPEED
  definition.stacking = definition.stacking or (definition.duration and "extend" or nil)
  definition.sound = definition.sound or (definition.bad and "mishap" or nil)
  game.powerup(id, definition)
end

---@param kind string a brick's full id
---@return boolean
function common.is_required(kind)
  return not OPTIONAL[kind]
end

---@param ctx Ctx
---@param powerup string
---@return boolean
function common.is_running(ctx, powerup)
  return #ctx:effects(powerup) > 0
end

--- Returns a `collected` handler that starts one of the effect's repeating timers. It checks that the effect still
--- exists: another bonus caught in the same tick may have ended it, and the timer would then last for the whole run.
---@param seconds number
---@param timer string
---@return fun(ctx: Ctx)
function common.repeating(seconds, timer)
  return function(ctx)
    if ctx.this and ctx:exists(ctx.this) then
      effects.ensure_timer(ctx, seconds, timer)
    end
  end
end

---Whether a ball is in play, rather than lost or waiting on the paddle.
---@param ctx Ctx
---@return boolean
function common.is_playing(ctx)
  for _, ball in ipairs(ctx:all_balls()) do
    if not ball.held then
      return true
    end
  end
  return false
end

---@param ctx Ctx
function common.end_effects(ctx)
  for _, effect in ipairs(ctx:effects()) do
    if effect.time_left then
      ctx:remove(effect.id)
    end
  end
end

--- Schedules a blast where a brick stood. The calling definition must have `common.explode` as its timer `explode`.
---@param ctx Ctx
---@param event BrickBrokenEvent
function common.schedule_blast(ctx, event)
  ctx:after(FUSE, "explode", { column = event.column, row = event.row }, "level")
end

---@param ctx Ctx
---@param cell { column: integer, row: integer }
function common.explode(ctx, cell)
  for _, brick in ipairs(ctx:neighbours(cell.column, cell.row)) do
    if brick.required then
      ctx:break_brick(brick.id)
    end
  end
  local at = ctx:cell_center(cell.column, cell.row)
  ctx:ring(at.x, at.y, 56, FIRE)
  ctx:sparks({ x = at.x, y = at.y, count = 16, speed = 300, color = FIRE })
  ctx:shake(4)
  ctx:sound("blast", { x = at.x })
end

return common
