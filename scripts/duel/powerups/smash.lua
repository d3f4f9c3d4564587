local attack = require("duel.attack")

attack("duel_smash", {
  name = "Smash",
  description = "The balls that you hit fly faster, until a rival returns them.",
  glyph = "≫",
  art = require("icons.capsules").duel_smash,
  weight = 3,
  duration = 10,
  modifiers = { ball_speed = { mul = 1.35 } },
  ball_art = { { shape = "triangle", y = 1.5, width = 0.9, height = 2, angle = 180, fill = 0.4, fill_to = 1.5 } },
  paddle_art = { { shape = "triangle", x = 0.2, y = -1, size = 0.7, fill = 1.5, pulse = 2, mirror = true } },
})
