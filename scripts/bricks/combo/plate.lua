-- Its points depend on its row. The rule `combo_chain` sets them.
game.brick("combo_plate", {
  name = "Plated tile",
  description = "The first hit takes off its plate.",
  style = "plated",
  hits = 2,
})
