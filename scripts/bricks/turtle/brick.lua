game.brick("turtle_brick", {
  name = "Slab",
  description = "Breaks at a touch.",
  style = "flat",
  points = 10,
  color = "#5fbf7f",
})
