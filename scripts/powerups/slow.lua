game.powerup("slow", {
  name = "Slow",
  description = "Every ball slows down.",
  glyph = "S",
  color = "#8fb0ff",
  weight = 3,
  points = 25,
  duration = 9,
  modifiers = { ball_speed = { mul = 0.7 } },
})
