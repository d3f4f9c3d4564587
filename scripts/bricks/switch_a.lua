require("shared.bricks.locks").switch("a", {
  name = "Triangle switch",
  description = "Break every one to open the triangle gates.",
})
