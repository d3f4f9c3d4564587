game.track("clockwork", { tempo = 100, parts = { { notes = "C4 . . ." } } })
