---@type World
return {
  id = "rift",
  background = "#160a2c",
  accent = "#c88cff",
  levels = {
    "rift/eclipse",
  },
}
