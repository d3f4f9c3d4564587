local perk = require("gauntlet.perk")

perk.declare("redline", "trade", {
  name = "Redline",
  description = "Breaks score ×2 and energy fills twice as fast, but balls fly 7% faster.",
  glyph = "⇶",
  worth = 1,
  data = { gives = { "energy" }, has_price = true },
  modifiers = { score_factor = { mul = 2 }, energy_gain = { mul = 2 }, ball_speed = { mul = 1.07 } },
  ball_art = { { shape = "line", x = 0.55, y = 0.5, to = { 0.55, 2.2 }, fill = 1.1, mirror = true } },
})
