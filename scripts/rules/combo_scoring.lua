-- Each brick broken in one flight is worth more than the last, and sounds a step higher.
local MAX_MULTIPLIER = 8 -- or one lucky flight would outweigh the rest of the game
local SCALE = { 0, 2, 4, 7, 9, 12, 14, 16 } -- semitones: pentatonic, so that any run is a tune

---@param ctx Ctx
local function reset(ctx)
  ctx.state.length = 0
  ctx:hud(ctx:text("hud-combo"), nil)
end

game.rule("combo_scoring", {
  state = { length = 0 },
  on = {
    brick_broken = function(ctx, event)
      local state = ctx.state
      state.length = state.length + 1
      local multiplier = math.min(state.length, MAX_MULTIPLIER)
      event.points = event.points * multiplier
      event.pitch = SCALE[math.min(state.length, #SCALE)]
      event.shake = 1 + multiplier * 0.4
      if multiplier > 1 then
        ctx:hud(ctx:text("hud-combo"), "×" .. multiplier, "#ffd84f")
      end
    end,
    paddle_hit = reset,
    ball_served = reset,
  },
})
