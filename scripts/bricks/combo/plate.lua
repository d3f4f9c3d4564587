-- Its worth goes by its row: see `combo_chain`.
game.brick("combo_plate", {
  name = "Plated tile",
  description = "The first hit takes off its plate.",
  style = "plated",
  hits = 2,
})
