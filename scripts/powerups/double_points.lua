local COLOR = "#ffe866"

game.powerup("double_points", {
  name = "Double points",
  description = "Everything that breaks is worth twice as much.",
  glyph = "★",
  art = require("icons.capsules").double_points,
  color = COLOR,
  weight = 2,
  points = 25,
  duration = 14,
  stacking = "extend",
  data = { tier = 2 },
  modifiers = { score_factor = { mul = 2 } },
  ball_color = COLOR,
  ball_art = { { shape = "diamond", y = -1.35, size = 0.5, fill = 1.8, copies = 2, orbit = 300 } },
})
