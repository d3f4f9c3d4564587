require("shared.bricks.locks").gate("b", {
  name = "Diamond gate",
  description = "Never breaks, but opens when the last diamond switch has gone.",
})
