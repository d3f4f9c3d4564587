require("shared.bricks.locks").switch("b", {
  name = "Diamond switch",
  description = "Break every one to open the diamond gates.",
})
