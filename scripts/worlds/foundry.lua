---@type World
return {
  id = "foundry",
  background = "#26100c",
  accent = "#ff9450",
  levels = {
    "foundry/furnace",
  },
}
