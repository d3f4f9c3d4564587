local WHOLE, LIT = { 2, 1000000 }, { 1, 1 }

game.brick("peg", {
  name = "Peg",
  description = "One hit lights it, and the next breaks it. It is round, so the ball can glance off it any way.",
  hits = 2,
  points = 10,
  hit_points = 5,
  color = "#ffc94f",
  style = "none",
  collider = { shape = "circle" },
  hit_sound = "peg_chime",
  art = { -- A bulb. Even when lit it keeps its colour and a dark ring, so that it is never mistaken for a ball.
    { shape = "round", size = 1.25, glow = true, fill = 0.14, blur = 9 },
    { shape = "round", size = 1.7, glow = true, fill = 0.3, blur = 16, hits = LIT },
    { shape = "triangle", y = -0.7, width = 0.16, height = 0.3, fill = 1.4, copies = 8, hits = LIT },
    { shape = "round", fill = 0.08, fill_to = 0.3, rim = 1.5, stroke = 1.6 },
    { shape = "round", size = 0.34, fill = 1.3, hits = WHOLE },
    { shape = "round", x = -0.2, y = -0.24, width = 0.22, height = 0.1, angle = -40, color = "#ffffff", fill = 0.6,
      hits = WHOLE },
    { shape = "diamond", size = 0.72, fill = 1.8, hits = LIT },
  },
})
