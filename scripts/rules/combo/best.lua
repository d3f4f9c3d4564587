-- Shows the best score on the HUD, or this game's score once that is higher.

---@param ctx Ctx
local function show(ctx)
  local best = math.max(ctx.best, ctx.score)
  if best ~= ctx.state.shown then
    ctx.state.shown = best
    ctx:hud(ctx:text("hud-best"), best)
  end
end

game.rule("combo_best", {
  modes = { "combo" },
  on = { game_started = show, tick = show },
})
