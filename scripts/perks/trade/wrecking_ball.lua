local perk = require("gauntlet.perk")

perk.declare("wrecking_ball", "trade", {
  name = "Wrecking Ball",
  description = "Balls are 40% larger and hit 1 harder, but rebound up to 8 degrees astray.",
  glyph = "◉",
  worth = 5,
  data = { has_price = true },
  modifiers = { ball_radius = { mul = 1.4 }, ball_damage = { add = 1 }, rebound_jitter = { add = 8 } },
  ball_art = { { shape = "triangle", y = -0.62, size = 0.36, fill = 1.2, copies = 6, orbit = 200 } },
})
