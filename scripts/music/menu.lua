game.track("menu", { tempo = 100, parts = { { notes = "C4 . . ." } } })
