game.action("turtle_jump", { name = "Jump", modes = { "turtle_plus" }, keys = { "space", "mouse_left" } })
