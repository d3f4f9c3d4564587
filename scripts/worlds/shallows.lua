---@type World
return {
  id = "shallows",
  background = "#062430",
  accent = "#4fe0d8",
  levels = {
    "shallows/sunrise",
    "shallows/twin_gems",
    "shallows/the_keep",
    "shallows/nautilus",
  },
}
