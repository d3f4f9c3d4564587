game.actor("turtle_exit_sign", {
  name = "Exit sign",
  description = "Marks the way out. Balls take no notice of it.",
  shape = "box",
  width = 28,
  height = 40,
  glyph = "→",
  color = "#5cf2a5",
  unbreakable = true,
  contact = "ignore",
})
