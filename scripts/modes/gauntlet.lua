local coop = require("shared.coop")
local gauntlet_mode = require("gauntlet.mode")

game.mode("gauntlet", coop.mode(gauntlet_mode({
  name = "Gauntlet",
  description = "Fifteen new levels each run, with a perk to choose after each.",
  art = require("pictures.modes.gauntlet"),
  background = "#22102c",
  accent = "#ff9450",
  order = -20,
  asks_for_seed = true,
})))
