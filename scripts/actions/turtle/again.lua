-- Having no name keeps it out of the key hints: it does nothing until the game is over.
game.action("turtle_again", { modes = { "turtle", "turtle_plus" }, keys = { "y" } })
