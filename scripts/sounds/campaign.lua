game.sound("medal", {
  volume = 0.3,
  tones = {
    { wave = "triangle", pitch = 1047, length = 0.45 },
    { pitch = 2093, start = 0.03, length = 0.6, volume = 0.5 },
    { wave = "noise", pitch = 7000, slide_to = 3000, length = 0.05, volume = 0.4 },
  },
})

game.sound("lesson_learnt", {
  volume = 0.24,
  tones = { { wave = "triangle", pitch = 784, length = 0.15 }, { pitch = 1175, start = 0.09, length = 0.4 } },
})

game.sound("firework", {
  volume = 0.3,
  tones = {
    { wave = "noise", pitch = 2400, slide_to = 160, length = 0.4 },
    { wave = "noise", pitch = 9000, slide_to = 5000, start = 0.12, length = 0.5, volume = 0.3 },
  },
})
