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
    "clockwork/wind_up_mouse",
    "clockwork/gear_train",
    "clockwork/music_box",
    "clockwork/cuckoo_clock",
    "clockwork/chimes",
    "clockwork/regulator",
  },
}
