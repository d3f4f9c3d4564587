-- After a win or a loss, asks the player whether to play again.
game.rule("turtle_ending", {
  modes = { "turtle", "turtle_plus" },
  on = {
    game_over = function(ctx)
      ctx:set_ending({ prompt = ctx:text("ending-play-again"), again = "turtle_again" })
    end,
  },
})
