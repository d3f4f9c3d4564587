-- Remembers the days on which the daily run was played. The days themselves are kept, and not a count, so two windows
-- or two machines always merge to the right streak.
local streak = require("career.streak")

game.event("day_played", { description = "Today's daily run has counted for the first time. Its data has `streak`." })

--- A run counts once it has cleared a level or ended. Only opening it does not.
---@param ctx Ctx
local function count_try(ctx)
  if not ctx.state.try and streak.counts(ctx) then
    ctx.state.try = streak.tries(ctx) + 1
    ctx.profile.tries[tostring(ctx.seed)] = ctx.state.try
    if ctx.state.try == 1 then
      ctx:emit("day_played", { streak = streak.length(ctx) })
    end
  end
end

game.rule("daily_streak", {
  modes = { "daily" },
  profile = { tries = {} }, -- by the date, such as "20261225"
  on = { level_cleared = count_try, game_over = count_try },
})
