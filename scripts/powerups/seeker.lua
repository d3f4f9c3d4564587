game.powerup("seeker", {
  name = "Seeker",
  description = "A rising ball bends towards the bricks.",
  glyph = "⊕",
  art = require("icons.capsules").seeker,
  color = "#6ff2c8",
  weight = 1.8,
  points = 25,
  duration = 14,
  group = "ball_course",
  data = { tier = 4 },
  modifiers = { ball_homing = { add = 80 } },
  ball_color = "#6ff2c8",
  ball_art = {
    { shape = "round", size = 2.1, fill = 0, rim = 1.2, stroke = 1.2 },
    { shape = "line", y = -0.85, to = { 0, -1.4 }, fill = 1.7, copies = 4, orbit = 90 },
  },
})
