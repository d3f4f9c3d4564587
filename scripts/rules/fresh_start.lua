-- Ends all timed effects, good and bad, when a life is lost or a level is cleared or retried.
local seats = require("shared.seats")
local worlds = require("shared.worlds")

---@param ctx Ctx
---@param seat integer|"all"
local function end_timed_effects(ctx, seat)
  for _, effect in ipairs(ctx:effects(nil, seat)) do
    if effect.time_left then
      ctx:remove(effect.id)
    end
  end
end

---@param ctx Ctx
local function end_everyones(ctx)
  end_timed_effects(ctx, "all")
end

game.rule("fresh_start", {
  modes = worlds.MODES,
  on = {
    life_lost = function(ctx)
      end_timed_effects(ctx, seats.team(ctx))
    end,
    level_cleared = end_everyones,
    retry_level = end_everyones,
  },
})
