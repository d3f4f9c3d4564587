-- Ends all timed effects, good and bad, when a life is lost or a level is cleared.
local worlds = require("shared.worlds")

---@param ctx Ctx
local function end_timed_effects(ctx)
  for _, effect in ipairs(ctx:effects()) do
    if effect.time_left then
      ctx:remove(effect.id)
    end
  end
end

game.rule("fresh_start", {
  modes = worlds.MODES,
  on = { life_lost = end_timed_effects, level_cleared = end_timed_effects },
})
