game.track("rift", { tempo = 100, parts = { { notes = "C4 . . ." } } })
