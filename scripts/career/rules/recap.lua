-- Shows the recap after a run.
local recap = require("career.screens.recap")
local records = require("career.screens.records")
local schedule = require("gauntlet.schedule")

game.rule("recap", {
  modes = schedule.MODES,
  priority = -40, -- Other packs' screens about the run come first.
  state = { has_won = false },
  screens = {
    recap = function(ctx)
      return recap(ctx, ctx.state.has_won)
    end,
    records = records.screen,
  },
  on = {
    game_over = function(ctx, event)
      ctx.state.has_won = event.won
      ctx:screen("recap")
    end,
    card_chosen = function(ctx, event)
      records.follow(ctx, event, "recap")
    end,
  },
})
