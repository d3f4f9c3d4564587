require("shared.bricks.locks").gate("a", {
  name = "Triangle gate",
  description = "Never breaks, but opens when the last triangle switch has gone.",
})
