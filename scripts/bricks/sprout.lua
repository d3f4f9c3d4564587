game.brick("sprout", {
  name = "Sprout",
  description = "Gets in the way and breaks at a touch, but need not be cleared.",
  points = 5,
  required = false,
  color = "#b4f05a",
  style = "none",
  art = {
    { corner = 8, fill = 0.03, fill_to = 0.08, rim = 0.55, stroke = 1.2 },
    { shape = "line", y = 0.38, to = { 0, 0 }, fill = 1.1 },
    { shape = "round", x = 0.12, y = -0.08, width = 0.24, height = 0.26, angle = -28, fill = 1, mirror = true },
  },
})
