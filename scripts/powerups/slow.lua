game.powerup("slow", {
  name = "Slow",
  description = "Every ball slows down.",
  glyph = "S",
  color = "#8fb0ff",
  weight = 3,
  points = 25,
  duration = game.tunable("seconds", 9, { min = 1, max = 60 }),
  group = "ball_pace",
  data = { tier = 1 },
  modifiers = { ball_speed = { mul = game.tunable("speed", 0.7, { min = 0.1, max = 1 }) } },
  ball_color = "#8fb0ff",
  ball_art = { { shape = "round", y = -1.05, width = 0.14, height = 0.5, fill = 1.4, copies = 6, orbit = 40 } },
})
