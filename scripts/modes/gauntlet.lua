local as_run = require("gauntlet.mode")

game.mode("gauntlet", as_run({
  name = "Gauntlet",
  description = "Fifteen new levels each run, with a perk to choose after each.",
  order = -20,
}))
