-- The score multiplier grows for as long as bricks keep breaking, and resets after a pause.
local RESET_SECONDS = 3 -- a little over one trip to the paddle and back
local BRICKS_PER_STEP = 3
local MAX_MULTIPLIER = 6

---@param ctx Ctx
local function reset(ctx)
  ctx.state.length = 0
  ctx:hud(ctx:text("hud-streak"), nil)
end

game.rule("streak", {
  modes = { "winter" },
  state = { length = 0 },
  timers = { melt = reset },
  on = {
    brick_broken = function(ctx, event)
      local state = ctx.state
      state.length = state.length + 1
      local multiplier = math.min(1 + state.length // BRICKS_PER_STEP, MAX_MULTIPLIER)
      event.points = event.points * multiplier
      event.pitch = 2 * (multiplier - 1)
      if multiplier > 1 then
        ctx:hud(ctx:text("hud-streak"), "×" .. multiplier)
      end
      if state.timer then
        ctx:remove(state.timer) -- harmless if it has already fired
      end
      state.timer = ctx:after(RESET_SECONDS, "melt")
    end,
    life_lost = reset,
  },
})
