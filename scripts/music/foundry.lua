game.track("foundry", { tempo = 100, parts = { { notes = "C4 . . ." } } })
