-- Counts what happens in a run, and shows it at the end.
local field = require("field")

game.rule("recap", {
  modes = { "volley" },
  state = { turns = 0, hits = 0, best_turn = 0, coins = 0 },
  profile = { wins = 0, best_turn = 0 },
  profile_merge = { best_turn = "max" },
  on = {
    ball_launched = function(ctx)
      ctx.state.turns, ctx.state.hits = ctx.state.turns + 1, 0
    end,
    brick_hit = function(ctx, event)
      ctx.state.hits = ctx.state.hits + 1
      ctx.state.best_turn = math.max(ctx.state.best_turn, ctx.state.hits)
      event.pitch = math.min(ctx.state.hits // 6, 19) -- so that a good turn can be heard
    end,
    coins_earned = function(ctx, event)
      ctx.state.coins = ctx.state.coins + event.data
    end,
    game_over = function(ctx, event)
      local run, profile = ctx.state, ctx.profile
      profile.wins = profile.wins + (event.won and 1 or 0)
      profile.best_turn = math.max(profile.best_turn, run.best_turn)
      local giants = event.won and field.STAGES or ctx.level - 1
      local this_run = {
        { gauge = giants / field.STAGES, text = ctx:text("recap-giants"), figure = giants .. " / " .. field.STAGES },
        { text = ctx:text("recap-turns"), figure = run.turns },
        { text = ctx:text("recap-best-turn"), figure = run.best_turn },
        { text = ctx:text("recap-coins"), figure = run.coins, color = "#ffd84f" },
      }
      local all_runs = {
        { text = ctx:text("recap-wins"), figure = profile.wins },
        { text = ctx:text("recap-best-turn"), figure = profile.best_turn },
        { text = ctx:text("recap-bank"), figure = ctx:profile_of("workshop").coins, color = "#ffd84f" },
      }
      ctx:screen({
        title = event.won and ctx:text("recap-won") or ctx:text("recap-lost"),
        items = {
          { column = this_run, panel = true },
          { heading = ctx:text("recap-all-runs") },
          { column = all_runs, panel = true },
        },
      })
    end,
  },
})
