game.sound("zap", {
  volume = 0.2,
  tones = { { wave = "square", pitch = 1568, slide_to = 392, length = 0.11 } },
})

game.sound("boom", {
  volume = 0.6,
  tones = {
    { wave = "noise", pitch = 900, slide_to = 120, length = 0.5 },
    { pitch = 130, slide_to = 40, length = 0.35 },
  },
})
