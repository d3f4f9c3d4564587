local C4, G4, C5, E5, G5, A5, C6, E6, G6 = 261.63, 392.0, 523.25, 659.25, 783.99, 880.0, 1046.5, 1318.5, 1568.0

game.sound("brick_beam", {
  volume = 0.42,
  tones = {
    { wave = "saw", pitch = G6, slide_to = C4 / 2, length = 0.45, volume = 0.5 },
    { wave = "noise", pitch = 6000, slide_to = 400, length = 0.4, volume = 0.7 },
    { pitch = C4 / 2, length = 0.25 },
  },
})

game.sound("brick_heal", {
  volume = 0.24,
  tones = { { pitch = E5, attack = 0.05, length = 0.3 }, { pitch = A5, start = 0.1, attack = 0.05, length = 0.4 } },
})

game.sound("brick_sprout", {
  volume = 0.24,
  tones = { { wave = "triangle", pitch = C4, slide_to = G5, attack = 0.02, length = 0.14 } },
})

game.sound("brick_gift", {
  volume = 0.38,
  tones = {
    { pitch = C5, length = 0.3 },
    { wave = "triangle", pitch = G5, start = 0.05, length = 0.25, volume = 0.6 },
    { pitch = E6, start = 0.1, length = 0.4, volume = 0.5 },
    { wave = "noise", pitch = 7000, slide_to = 1500, length = 0.08, volume = 0.3 },
  },
})

game.sound("brick_bumper", {
  volume = 0.34,
  tones = {
    { pitch = C4, slide_to = C5, length = 0.12 },
    { wave = "triangle", pitch = C6, length = 0.2, volume = 0.5 },
  },
})

game.sound("brick_portal", {
  volume = 0.3,
  tones = {
    { pitch = G5, slide_to = C4, length = 0.12 },
    { pitch = G4, slide_to = G6, start = 0.06, attack = 0.03, length = 0.25, volume = 0.8 },
  },
})

game.sound("brick_gate", {
  volume = 0.44,
  tones = {
    { wave = "square", pitch = C4 / 2, length = 0.1, volume = 0.5 },
    { wave = "noise", pitch = 300, slide_to = 2400, start = 0.15, attack = 0.1, length = 0.5, volume = 0.6 },
    { wave = "triangle", pitch = G4, start = 0.2, length = 0.4 },
    { wave = "triangle", pitch = C5, start = 0.34, length = 0.6 },
  },
})

game.sound("brick_shutter", {
  volume = 0.25,
  tones = { { wave = "triangle", pitch = C4, length = 0.08 }, { wave = "noise", pitch = 1600, length = 0.04 } },
})
