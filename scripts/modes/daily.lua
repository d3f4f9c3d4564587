local gauntlet_mode = require("gauntlet.mode")

game.mode("daily", gauntlet_mode({
  name = "Daily run",
  description = "Today's Gauntlet: the same fifteen levels for everyone.",
  art = require("pictures.modes.daily"),
  background = "#1c1450",
  accent = "#ffd27a",
  order = -10,
  daily = true,
}))
