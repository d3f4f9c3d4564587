game.brick("snow", {
  symbol = "s", -- this pack's levels can use it with no legend
  points = 10,
  style = "flat", -- as a gem, white looks like steel
  color = "#dcebff",
})
