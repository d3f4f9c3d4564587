game.brick("duel_glass", {
  name = "Pane",
  description = "Gets in the way, and grows back.",
  color = "#c4d2ec",
  required = false,
})
