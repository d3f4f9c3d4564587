game.brick("bunker", {
  name = "Bunker",
  description = "Stops two stings.",
  symbol = "b",
  hits = 2,
  required = false,
  style = "flat",
  colors = { "#2a6478", "#4fb8d0" },
})
