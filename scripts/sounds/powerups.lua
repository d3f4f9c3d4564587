local C4, G4, C5, E5, G5, A5, C6, E6, G6 = 261.63, 392.0, 523.25, 659.25, 783.99, 880.0, 1046.5, 1318.5, 1568.0

game.sound("laser_shot", {
  volume = 0.18,
  tones = {
    { wave = "triangle", pitch = G6, slide_to = G4, length = 0.11 },
    { wave = "square", pitch = G5, slide_to = C4, length = 0.06, volume = 0.2 },
  },
})

game.sound("ball_caught", {
  volume = 0.24,
  tones = { { pitch = G5, slide_to = C4, length = 0.09 }, { pitch = C4, slide_to = G4, start = 0.06, length = 0.1 } },
})

game.sound("ignite", {
  volume = 0.38,
  tones = {
    { wave = "noise", pitch = 300, slide_to = 4500, attack = 0.12, length = 0.55 },
    { wave = "saw", pitch = C4 / 2, slide_to = G4, attack = 0.06, length = 0.45, volume = 0.35 },
    { wave = "triangle", pitch = C6, start = 0.14, length = 0.35, volume = 0.5 },
  },
})

game.sound("shield_up", {
  volume = 0.34,
  tones = {
    { wave = "triangle", pitch = C4, slide_to = C5, attack = 0.05, length = 0.3 },
    { pitch = G5, start = 0.12, length = 0.6, volume = 0.7 },
    { pitch = C6, start = 0.18, length = 0.6, volume = 0.5 },
  },
})

game.sound("shield_spent", {
  volume = 0.4,
  tones = {
    { pitch = C4 / 2, slide_to = G4, length = 0.25 },
    { wave = "noise", pitch = 9000, slide_to = 2000, length = 0.35, volume = 0.5 },
    { pitch = G6, length = 0.3, volume = 0.4 },
    { pitch = E6, start = 0.07, length = 0.35, volume = 0.4 },
  },
})

game.sound("exit_opens", {
  volume = 0.38,
  tones = {
    { wave = "triangle", pitch = C5, attack = 0.04, length = 0.9 },
    { wave = "triangle", pitch = G5, start = 0.12, length = 0.9 },
    { pitch = A5, start = 0.24, length = 0.9 },
    { pitch = E6, start = 0.36, length = 1.1, volume = 0.7 },
  },
})

game.sound("wash", {
  volume = 0.3,
  tones = {
    { wave = "noise", pitch = 900, slide_to = 9000, attack = 0.25, length = 0.8, volume = 0.6 },
    { pitch = E5, length = 0.4 },
    { pitch = A5, start = 0.12, length = 0.4 },
    { pitch = E6, start = 0.24, length = 0.6, volume = 0.7 },
  },
})
