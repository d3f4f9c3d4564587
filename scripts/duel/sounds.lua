local A3, D4, F4, A4, D5 = 220, 293.66, 349.23, 440, 587.33

game.sound("duel_count", {
  volume = 0.3,
  tones = { { wave = "triangle", pitch = A4, length = 0.25 }, { pitch = 2 * A4, length = 0.12, volume = 0.3 } },
})

game.sound("duel_goal", {
  volume = 0.5,
  tones = {
    { pitch = 150, slide_to = 45, length = 0.35 },
    { wave = "saw", pitch = D4, attack = 0.02, length = 0.7, volume = 0.35 },
    { wave = "saw", pitch = A4, start = 0.07, attack = 0.02, length = 0.7, volume = 0.3 },
    { wave = "square", pitch = D5, start = 0.14, attack = 0.02, length = 0.8, volume = 0.2 },
    { wave = "noise", pitch = 1200, slide_to = 3000, attack = 0.25, length = 1.1, volume = 0.35 },
  },
})

game.sound("duel_knockout", {
  volume = 0.6,
  tones = {
    { pitch = 110, slide_to = 30, length = 1.1 },
    { wave = "noise", pitch = 4000, slide_to = 120, length = 1.3, volume = 0.8 },
    { wave = "saw", pitch = A3, slide_to = A3 / 4, start = 0.1, length = 0.9, volume = 0.35 },
  },
})

game.sound("duel_attack", {
  volume = 0.32,
  tones = {
    { wave = "saw", pitch = D4, slide_to = 2 * D5, length = 0.22 },
    { wave = "noise", pitch = 6000, slide_to = 900, start = 0.08, length = 0.25, volume = 0.6 },
  },
})

game.sound("duel_alarm", {
  volume = 0.34,
  tones = {
    { wave = "square", pitch = A4, length = 0.3 },
    { wave = "square", pitch = F4, start = 0.2, length = 0.3 },
    { wave = "square", pitch = A4, start = 0.4, length = 0.3 },
    { wave = "square", pitch = F4, start = 0.6, length = 0.5 },
  },
})
