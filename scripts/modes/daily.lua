local gauntlet_mode = require("gauntlet.mode")

game.mode("daily", gauntlet_mode({
  name = "Daily run",
  description = "Today's Gauntlet: the same fifteen levels for everyone.",
  order = -10,
  daily = true,
}))
