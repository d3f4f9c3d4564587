game.track("boss", { tempo = 100, parts = { { notes = "C4 . . ." } } })
