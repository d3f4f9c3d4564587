game.action("fire", { name = "Fire the laser", keys = { "x", "mouse_right" } })
