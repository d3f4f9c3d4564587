---@type World
return {
  id = "rift",
  background = "#160a2c",
  accent = "#c88cff",
  levels = {
    "rift/ringworld",
    "rift/phantom",
    "rift/moonlight",
    "rift/comet",
    "rift/abduction",
    "rift/airlock",
    "rift/twin_suns",
    "rift/watcher",
    "rift/galaxy",
    "rift/eclipse",
  },
}
