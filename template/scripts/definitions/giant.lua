-- A power-up's modifiers apply while it lasts, so there is nothing to undo.
game.powerup("giant", {
  name = "Giant",
  glyph = "G",
  color = "#ffb347",
  modes = { "arcade" }, -- leave this out, and it drops in the campaign too
  duration = 8,
  modifiers = { ball_radius = { mul = 2 } },
})
