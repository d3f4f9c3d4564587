game.brick("peg", {
  name = "Peg",
  description = "Breaks at a touch. It is round, so the ball can glance off it any way.",
  points = 10,
  color = "#ffc94f",
  style = "none",
  collider = { shape = "circle" },
  break_sound = "peg_chime",
  art = { -- A bulb. It is dark inside its glass, so that it is never mistaken for a ball.
    { shape = "round", size = 1.25, glow = true, fill = 0.16, blur = 9 },
    { shape = "round", fill = 0.1, fill_to = 0.34, rim = 1.5, stroke = 1.6 },
    { shape = "round", size = 0.34, fill = 1.6 },
    { shape = "round", x = -0.2, y = -0.24, width = 0.22, height = 0.1, angle = -40, color = "#ffffff", fill = 0.6 },
  },
})
