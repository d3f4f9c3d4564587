game.action("turtle_add_ball", { name = "Add a ball", modes = { "turtle_plus" }, keys = { "b", "mouse_middle" } })
