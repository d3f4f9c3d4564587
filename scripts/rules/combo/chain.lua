-- A brick scores its row's points times the number of bricks broken since the ball left the paddle, itself included.
local ROW_WORTH = { 60, 50, 40, 30, 20, 10 } -- from the top row down; any further rows use the last value
local BASE_SHAKE, MAX_EXTRA_SHAKE = 2, 6
local SCALE = { 0, 2, 4, 7, 9, 12, 14, 16 } -- semitones of a pentatonic scale, so that any sequence sounds tuneful
local BADGE_COLOR = "#e5c07b"

---@param ctx Ctx
local function reset(ctx)
  ctx.state.length = 0
  ctx:hud(ctx:text("hud-combo"), nil)
end

game.rule("combo_chain", {
  modes = { "combo" },
  state = { length = 0 },
  on = {
    brick_broken = function(ctx, event)
      local length = ctx.state.length + 1
      ctx.state.length = length
      event.points = ROW_WORTH[math.max(1, math.min(event.row, #ROW_WORTH))] * length
      event.shake = BASE_SHAKE + math.min(length, MAX_EXTRA_SHAKE)
      event.pitch = SCALE[math.min(length, #SCALE)]
      if length > 1 then
        ctx:hud(ctx:text("hud-combo"), "×" .. length, BADGE_COLOR)
      end
    end,
    paddle_hit = reset,
    ball_served = reset,
  },
})
