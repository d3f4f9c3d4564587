-- Saves the player from hunting for the last few bricks. A line of lightning rises through the field and breaks them
-- all, and the walls too, which frees the balls.
local lightning = require("storm.lightning")

local LAST_SHARE = game.tunable("share that is swept", 0.03, { min = 0, max = 0.5, step = 0.01 })

---@param ctx Ctx
local function watch(ctx)
  local state = ctx.level_state
  local share = ctx.bricks_left / state.total
  ctx:hud(ctx:text("storm-hud-left"), math.ceil(100 * share) .. "%", nil, share)
  if share <= LAST_SHARE and not state.y then
    state.y = ctx:paddle().y
    ctx:set_modifier("floor", { add = 1 }, "level")
    ctx:set_modifier("auto_serve", { mul = 0 }, "level") -- With `auto_serve` off, no life can be lost.
    ctx:sound("storm_rumble")
    ctx:shake(8)
    state.timer = ctx:every(lightning.STEP_SECONDS, "sweep", nil, "level")
  end
end

---@param ctx Ctx
local function sweep(ctx)
  local state = ctx.level_state
  local y = state.y - lightning.STRIDE
  for _, brick in ipairs(lightning.strike(ctx, y)) do
    ctx:break_brick(brick.id)
  end
  state.y = y
  if y <= 0 then
    ctx:remove(state.timer)
    ctx:clear_level()
  end
end

game.rule("storm_sweep", {
  modes = { "storm" },
  modifiers = { auto_clear = { mul = 0 } },
  on = {
    level_started = function(ctx)
      ctx.level_state.total = math.max(ctx.bricks_left, 1)
      watch(ctx)
      ctx:every(0.1, "watch", nil, "level")
    end,
  },
  timers = { watch = watch, sweep = sweep },
})
