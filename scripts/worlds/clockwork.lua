---@type World
return {
  id = "clockwork",
  background = "#101c38",
  accent = "#ffd27a",
  levels = {
    "clockwork/regulator",
  },
}
