game.brick("two_hit", {
  name = "Plate",
  description = "Takes two hits.",
  symbol = "2",
  hits = 2,
  points = 25,
  color = "#ffb347",
})
