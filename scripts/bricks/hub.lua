local looks = require("shared.bricks.looks")

game.brick("hub", {
  name = "Hub",
  description = "Takes three hits, while other bricks circle it.",
  hits = 3,
  points = 100,
  color = "#ffd27a",
  style = "none",
  art = looks.tile({
    { x = 0.37, width = 0.09, height = 0.6, corner = 1, fill = 1.3, mirror = true, hits = { 3, 3 } },
    { x = 0.37, width = 0.09, height = 0.6, corner = 1, fill = 0.2, mirror = true, hits = { 1, 2 } },
    { y = -0.52, size = 0.26, corner = 1, fill = 1.3, copies = 8, orbit = 36, hits = { 2, 3 } },
    { y = -0.52, size = 0.26, corner = 1, fill = 1.3, copies = 3, orbit = 90, hits = { 1, 1 } },
    { shape = "round", size = 0.92, fill = 0.12, rim = 1.7, stroke = 2 },
    { shape = "round", size = 0.3, fill = 1.4 },
  }),
})
