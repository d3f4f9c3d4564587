game.sound("zap", {
  volume = 0.34,
  tones = {
    { wave = "saw", pitch = 2093, slide_to = 131, length = 0.22, volume = 0.6 },
    { wave = "noise", pitch = 9000, slide_to = 600, length = 0.3 },
  },
})

game.sound("blast", {
  volume = 0.55,
  tones = {
    { wave = "noise", pitch = 1400, slide_to = 90, length = 0.55 },
    { pitch = 131, slide_to = 38, length = 0.4 },
  },
})

game.sound("dazed", {
  volume = 0.3,
  tones = {
    { wave = "square", pitch = 392, slide_to = 262, length = 0.2 },
    { wave = "square", pitch = 370, slide_to = 196, start = 0.12, length = 0.35 },
  },
})

game.sound("overcharge", {
  volume = 0.36,
  tones = {
    { wave = "saw", pitch = 131, slide_to = 1047, attack = 0.25, length = 0.7, volume = 0.5 },
    { wave = "triangle", pitch = 1047, start = 0.35, length = 0.6 },
    { pitch = 1568, start = 0.42, length = 0.6, volume = 0.7 },
  },
})
