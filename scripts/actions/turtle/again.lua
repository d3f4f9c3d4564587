-- An empty name keeps it out of the key hints: it does nothing until the game is over.
game.action("turtle_again", { name = "", modes = { "turtle", "turtle_plus" }, keys = { "y" } })
