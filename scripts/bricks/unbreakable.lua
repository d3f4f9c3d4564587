game.brick("unbreakable", {
  name = "Steel",
  description = "Never breaks, and need not.",
  symbol = "#",
  unbreakable = true,
  color = "#a9b8d6",
  hit_sound = "clank",
})
