game.mode("shaders", { closed = true, levels = { "row" }, backdrop = "green" })
game.mode("refused", { closed = true, levels = { "row" }, backdrop = "refused" })
