game.brick("duel_wall", {
  name = "Rampart",
  description = "Guards the goal behind it, and has its owner's colour.",
  color = "#8a93a8",
})
