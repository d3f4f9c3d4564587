-- Nobody hunts for the last specks: a line of lightning rises through them, and through the walls, freeing the swarm.
local LAST_SHARE = game.tunable("share that is swept", 0.03, { min = 0, max = 0.5, step = 0.01 })
local STRIDE, BEAT = 10, 1 / 30 -- it climbs so far, so often

---@param ctx Ctx
local function watch(ctx)
  local own = ctx.level_state
  local share = ctx.bricks_left / own.total
  ctx:hud(ctx:text("storm-hud-left"), math.ceil(100 * share) .. "%", nil, share)
  if share <= LAST_SHARE and not own.y then
    own.y = ctx:paddle().y
    ctx:set_modifier("floor", { add = 1 }, "level")
    ctx:set_modifier("auto_serve", { mul = 0 }, "level") -- so that no life can be lost now
    ctx:sound("storm_rumble")
    ctx:shake(8)
    own.timer = ctx:every(BEAT, "sweep", nil, "level")
  end
end

---@param ctx Ctx
local function sweep(ctx)
  local own = ctx.level_state
  local y = own.y - STRIDE
  for _, brick in ipairs(ctx:bricks_in({ x = ctx.width / 2, y = y, width = ctx.width, height = 2 * STRIDE })) do
    ctx:break_brick(brick.id)
  end
  ctx:beam({ x = 0, y = y, to_x = ctx.width, to_y = y, width = 4, seconds = 0.15, jagged = true })
  own.y = y
  if y <= 0 then
    ctx:remove(own.timer)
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
