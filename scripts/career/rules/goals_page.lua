-- Keeps the nearest goals in the pause menu during a run.
local parts = require("career.screens.parts")
local schedule = require("gauntlet.schedule")

local GOALS = 5
local REFRESH = 5 -- seconds. The pause menu cannot run a script, so the page is made ahead of time.

---@param ctx Ctx
local function show(ctx)
  local goals = parts.next_goals(ctx, GOALS)
  ctx:pause_screen(ctx:text("career-goals"), #goals > 0 and { items = { { column = goals, panel = true } } } or nil)
end

game.rule("goals_page", {
  modes = schedule.MODES,
  priority = -40, -- The figures are up to date by now.
  timers = { show = show },
  on = {
    level_started = function(ctx)
      show(ctx)
      ctx:every(REFRESH, "show", nil, "level")
    end,
    level_cleared = show,
    milestone_reached = show,
  },
})
