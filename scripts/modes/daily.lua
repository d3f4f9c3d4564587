local as_run = require("gauntlet.mode")

game.mode("daily", as_run({
  name = "Daily run",
  description = "Today's Gauntlet: the same fifteen levels for everyone.",
  order = -10,
  daily = true,
}))
