-- Each peg that one flight breaks is worth more than the last.
local MAX_MULTIPLIER = 5
local ON_TOP = 30 -- A hit is on top where the surface faces within this many degrees of straight up.

---@param ctx Ctx
local function start_over(ctx)
  ctx.state.length = 0
  ctx:hud(ctx:text("hud-run"), nil)
end

game.rule("run", {
  modes = { "arcade" },
  state = { length = 0 },
  on = {
    brick_broken = function(ctx, event)
      ctx.state.length = ctx.state.length + 1
      local multiplier = math.min(ctx.state.length, MAX_MULTIPLIER)
      ctx:hud(ctx:text("hud-run"), "×" .. multiplier)
      event.points, event.pitch = event.points * multiplier, math.min(2 * ctx.state.length, 24)
      -- There is no normal when a script breaks the peg.
      if event.normal and math.abs(event.normal) <= ON_TOP then
        event.points = 2 * event.points
        ctx:popup(ctx:text("popup-on-top"), event.x, event.y - 20)
      end
    end,
    paddle_hit = start_over,
    ball_served = start_over,
  },
})
