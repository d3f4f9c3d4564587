require("modes.gauntlet")

game.mode("boss_rush", {
  extends = "gauntlet",
  name = "Boss rush",
  description = "Six bosses in a row, with a rare perk after each.",
  order = -5,
  data = { boss_rush = true },
})
