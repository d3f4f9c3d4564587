game.track("shallows", { tempo = 100, parts = { { notes = "C4 . . ." } } })
