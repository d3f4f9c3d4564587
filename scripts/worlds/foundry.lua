---@type World
return {
  id = "foundry",
  background = "#26100c",
  accent = "#ff9450",
  levels = {
    "foundry/short_fuse",
    "foundry/ingots",
    "foundry/smokestacks",
    "foundry/padlock",
    "foundry/anvil",
    "foundry/crucible",
    "foundry/pipework",
    "foundry/robot",
    "foundry/iron_horse",
    "foundry/furnace",
  },
}
