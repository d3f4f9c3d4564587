game.brick("storm_wall", {
  name = "Leading",
  description = "Holds the swarm inside a picture, until the last sweep.",
  style = "flat",
  unbreakable = true,
  color = "#e8dcc8",
  hit_sound = "storm_patter",
  break_sound = "storm_drop",
})
