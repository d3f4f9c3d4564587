---@type World
return {
  id = "shallows",
  background = "#062430",
  accent = "#4fe0d8",
  levels = {
    "shallows/sunrise",
    "shallows/shoal",
    "shallows/sea_turtle",
    "shallows/giant_clam",
    "shallows/regatta",
    "shallows/crab",
    "shallows/sandcastle",
    "shallows/whale",
    "shallows/octopus",
    "shallows/nautilus",
  },
}
