---@type World
return {
  id = "clockwork",
  background = "#101c38",
  accent = "#ffd27a",
  levels = {
    "clockwork/abacus",
    "clockwork/airship",
    "clockwork/hourglass",
    "clockwork/orrery",
    "clockwork/locomotive",
    "clockwork/gear_train",
    "clockwork/padlock",
    "clockwork/automaton",
    "clockwork/chimes",
    "clockwork/regulator",
  },
}
