-- The action has no name, which keeps it out of the key hints. It does nothing until the game is over.
game.action("turtle_again", { modes = { "turtle", "turtle_plus" }, keys = { "y" } })
