game.brick("storm_tile", {
  name = "Mosaic",
  description = "One speck of a picture. The bigger the swarm, the more hits it shrugs off.",
  style = "flat",
  show_hits = false,
  points = 5,
  hit_sound = "storm_patter",
  break_sound = "storm_drop",
})
