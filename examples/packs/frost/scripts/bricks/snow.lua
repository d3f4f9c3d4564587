game.brick("snow", {
  symbol = "s", -- this pack's levels can use it with no legend
  points = 10,
  style = "flat", -- In the default style, a white brick would look like steel.
  color = "#dcebff",
})
