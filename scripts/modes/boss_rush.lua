require("modes.gauntlet")

game.mode("boss_rush", {
  extends = "gauntlet",
  name = "Boss rush",
  description = "Six bosses in a row, with a rare perk after each.",
  art = require("pictures.modes.boss_rush"),
  background = "#2c0c18",
  accent = "#ff6680",
  order = -5,
  data = { boss_rush = true },
})
