game.brick("one_hit", {
  name = "Glass",
  description = "Breaks at a touch.",
  symbol = "1",
  hits = 1,
  points = 10,
  color = "#4fd8ff",
})
