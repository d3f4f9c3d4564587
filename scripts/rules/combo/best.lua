-- The HUD shows the best score, which follows this game's once that is higher.

---With commas between the thousands, as the score above it has.
---@param number integer
---@return string
local function grouped(number)
  if number < 1000 then
    return tostring(number)
  end
  return ("%s,%03d"):format(grouped(number // 1000), number % 1000)
end

---@param ctx Ctx
local function show(ctx)
  local best = math.max(ctx.best, ctx.score)
  if best ~= ctx.state.shown then
    ctx.state.shown = best
    ctx:hud(ctx:text("hud-best"), grouped(best))
  end
end

game.rule("combo_best", {
  modes = { "combo" },
  on = { game_started = show, tick = show },
})
