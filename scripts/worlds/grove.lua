---@type World
return {
  id = "grove",
  background = "#0a2214",
  accent = "#96f06e",
  levels = {
    "grove/heartwood",
  },
}
