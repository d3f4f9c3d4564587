local looks = require("shared.bricks.looks")

game.brick("invisible", {
  name = "Phantom",
  description = "Only glimmers as a ball goes by, until one hit shows it and a second breaks it.",
  hits = 2,
  points = 40,
  color = "#c8a8ff",
  style = "hidden",
  art = looks.tile({ -- an eye
    { shape = "line", x = 0.32, to = { 0.1, -0.27 }, fill = 1.5, mirror = true },
    { shape = "line", x = 0.32, to = { 0.1, 0.27 }, fill = 1.5, mirror = true },
    { shape = "round", size = 0.62, fill = 0.1, rim = 1.6 },
    { shape = "round", size = 0.24, fill = 1.6 },
  }),
})
