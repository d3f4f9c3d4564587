-- A power-up's modifiers apply while it lasts, so there is nothing to undo.
game.powerup("giant", {
  name = "Giant",
  glyph = "G",
  color = "#ffb347",
  modes = { "arcade" }, -- leave this out, and it drops in the campaign too
  duration = game.tunable("seconds", 8, { min = 1, max = 30 }), -- a slider in `rebote dev`
  modifiers = { ball_radius = { mul = 2 } },
})
