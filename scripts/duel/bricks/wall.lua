game.brick("duel_wall", {
  name = "Rampart",
  description = "Guards the goal behind it, and has its owner's colour.",
  color = "#8a93a8",
  style = "none",
  art = { { corner = 3, fill = 0.2, fill_to = 0.1, rim = 0.6 } }, -- It is dull, so that the paddle stands out.
})
