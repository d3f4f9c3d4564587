game.brick("three_hit", {
  name = "Armour",
  description = "Takes three hits.",
  symbol = "3",
  hits = 3,
  points = 50,
  color = "#ff5fa2",
})
