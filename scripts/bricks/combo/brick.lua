-- Its worth goes by its row: see `combo_chain`.
game.brick("combo_brick", {
  name = "Tile",
  description = "Breaks at a touch. Higher rows are worth more.",
  style = "flat",
})
