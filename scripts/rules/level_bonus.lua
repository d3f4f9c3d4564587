-- Clearing a level scores points for each life left, and a bonus if no life was lost on that level.
local worlds = require("shared.worlds")

local PER_LIFE = 100
local FLAWLESS = 500

game.rule("level_bonus", {
  modes = worlds.MODES,
  on = {
    level_started = function(ctx, event)
      local line = ctx.level_description
      line = line ~= "" and line or ctx:text("banner-level", { number = event.level })
      -- An arena with an outline has bricks where the banner goes, so there it needs a card to be read.
      ctx:banner(event.name, line, 3, ctx:outline() ~= nil)
    end,
    life_lost = function(ctx)
      ctx.level_state.flawed = true
    end,
    level_cleared = function(ctx, event)
      local flawless = not ctx.level_state.flawed
      event.points = event.points + PER_LIFE * ctx.lives + (flawless and FLAWLESS or 0)
      ctx:banner(ctx:text("banner-cleared"), ctx:text("popup-points", { points = event.points }), 2.4)
    end,
  },
})
