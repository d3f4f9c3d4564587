local perk = require("gauntlet.perk")

perk.declare("homing_instinct", "swarm", {
  name = "Homing Instinct",
  description = "Rising balls curve towards bricks, by 30 degrees a second.",
  glyph = "↷",
  worth = 4.5,
  data = { most = 2 },
  modifiers = { ball_homing = { add = 30 } },
  ball_art = { { shape = "triangle", y = -1.05, size = 0.6, fill = 0.8 } },
})
