-- Its hold is the rule `pull`, which a player who has chosen no paddle has too.
require("ability.paddle").declare("striker", {
  name = "Striker",
  description = "Hold to pull balls and capsules into a beam, and steer them.",
  glyph = "⊻",
  color = "#6fe3ff",
  worth = 1,
})
