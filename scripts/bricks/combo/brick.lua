-- Its points depend on its row. The rule `combo_chain` sets them.
game.brick("combo_brick", {
  name = "Tile",
  description = "Breaks at a touch. Higher rows are worth more.",
  style = "flat",
})
