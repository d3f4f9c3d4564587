local fireworks = require("shared.fireworks")

game.brick("firework", {
  name = "Firework",
  description = "Bursts into a ring of stars, and each star hits the first thing in its way.",
  points = 30,
  color = "#ffd27a",
  style = "none",
  collider = { shape = "circle" },
  art = fireworks.ART,
  timers = fireworks.TIMERS,
  on = { brick_broken = fireworks.light },
})
