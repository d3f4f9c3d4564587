-- Clearing a level pays for each life left, and more for not losing one on the way.
local PER_LIFE = 100
local FLAWLESS = 500

game.rule("level_bonus", {
  modes = { "campaign" },
  on = {
    level_started = function(ctx, event)
      ctx:banner(event.name, ctx:text("banner-level", { number = event.level }))
    end,
    life_lost = function(ctx)
      ctx.level_state.flawed = true
    end,
    level_cleared = function(ctx, event)
      local flawless = not ctx.level_state.flawed
      event.points = event.points + PER_LIFE * ctx.lives + (flawless and FLAWLESS or 0)
      ctx:banner(ctx:text(flawless and "banner-flawless" or "banner-cleared"), "+" .. event.points)
    end,
  },
})
