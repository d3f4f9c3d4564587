-- The menus play these by name.
game.sound("menu_move", { volume = 0.1, tones = { { wave = "triangle", pitch = 784, length = 0.05 } } })

game.sound("menu_accept", {
  volume = 0.2,
  tones = {
    { wave = "triangle", pitch = 784, length = 0.09 },
    { wave = "triangle", pitch = 1046.5, start = 0.05, length = 0.2 },
  },
})

game.sound("menu_back", {
  volume = 0.16,
  tones = {
    { wave = "triangle", pitch = 659.25, length = 0.09 },
    { wave = "triangle", pitch = 523.25, start = 0.05, length = 0.16 },
  },
})
