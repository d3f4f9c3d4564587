game.track("grove", { tempo = 100, parts = { { notes = "C4 . . ." } } })
