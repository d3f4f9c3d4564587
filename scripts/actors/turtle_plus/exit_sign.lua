game.actor("turtle_exit_sign", {
  shape = "box",
  width = 28,
  height = 40,
  glyph = "→",
  color = "#5cf2a5",
  unbreakable = true,
  contact = "ignore",
})
