-- Without this, a crowd of balls could take all of a seat's lives at once.
game.powerup("duel_respite", {
  name = "Respite",
  description = "After a goal, your goal is shut for a moment.",
  modes = { "duel" },
  glyph = "⏏",
  art = require("icons.capsules").duel_respite,
  color = "#c4d2ec",
  weight = 0,
  duration = 2,
  sound = "shield_up",
  modifiers = { floor = { add = 1 } },
})
