local C4, E4, G4, A4, C5, E5, G5, C6, G6 = 261.63, 329.63, 392.0, 440.0, 523.25, 659.25, 783.99, 1046.5, 1568.0

game.sound("peg_chime", {
  volume = 0.3,
  tones = {
    { pitch = C5, length = 0.4 },
    { pitch = 2 * C6, length = 0.12, volume = 0.3 },
    { wave = "triangle", pitch = G6, length = 0.05, volume = 0.25 },
  },
})

game.sound("balloon_pop", {
  volume = 0.32,
  tones = {
    { wave = "noise", pitch = 5000, slide_to = 900, length = 0.06 },
    { pitch = C5, slide_to = C4, length = 0.09, volume = 0.8 },
  },
})

game.sound("duck_quack", {
  volume = 0.26,
  tones = {
    { wave = "saw", pitch = G4, slide_to = C4, attack = 0.015, length = 0.16 },
    { wave = "square", pitch = G5, slide_to = C5, attack = 0.015, length = 0.12, volume = 0.35 },
    { pitch = G6, length = 0.2, volume = 0.4 },
  },
})

game.sound("fair_bell", {
  volume = 0.3,
  tones = {
    { pitch = G5, length = 0.7 },
    { pitch = 2.76 * G5, length = 0.3, volume = 0.35 },
    { pitch = C5, length = 0.4, volume = 0.5 },
  },
})

game.sound("firework_fuse", {
  volume = 0.16,
  tones = { { pitch = G5, slide_to = 2 * G6, attack = 0.04, length = 0.24 } },
})

game.sound("firework_burst", {
  volume = 0.38,
  tones = {
    { pitch = C4 / 2, slide_to = 45, length = 0.3 },
    { wave = "noise", pitch = 2600, slide_to = 200, length = 0.35, volume = 0.8 },
    { wave = "noise", pitch = 8000, start = 0.24, length = 0.03, volume = 0.45 },
    { wave = "noise", pitch = 7000, start = 0.31, length = 0.03, volume = 0.35 },
    { wave = "noise", pitch = 9000, start = 0.41, length = 0.03, volume = 0.3 },
    { wave = "noise", pitch = 7500, start = 0.46, length = 0.03, volume = 0.2 },
  },
})

game.sound("dodgem_horn", {
  volume = 0.26,
  tones = {
    { wave = "square", pitch = E4, attack = 0.01, length = 0.12, volume = 0.6 },
    { wave = "saw", pitch = A4, attack = 0.01, length = 0.12, volume = 0.6 },
    { wave = "square", pitch = E4, start = 0.14, attack = 0.01, length = 0.22, volume = 0.6 },
    { wave = "saw", pitch = A4, start = 0.14, attack = 0.01, length = 0.22, volume = 0.6 },
  },
})

game.sound("dodgem_crash", {
  volume = 0.34,
  tones = {
    { wave = "noise", pitch = 3200, slide_to = 300, length = 0.25 },
    { wave = "triangle", pitch = C5, slide_to = C4 / 2, length = 0.35, volume = 0.8 },
  },
})

game.sound("ringmaster_whip", {
  volume = 0.4,
  tones = {
    { wave = "noise", pitch = 9000, slide_to = 1800, length = 0.09 },
    { wave = "triangle", pitch = G5, slide_to = C4, length = 0.06, volume = 0.5 },
  },
})

game.sound("ringmaster_fanfare", {
  volume = 0.3,
  tones = {
    { wave = "saw", pitch = G4, attack = 0.01, length = 0.14, volume = 0.6 },
    { wave = "saw", pitch = C5, start = 0.16, attack = 0.02, length = 0.9, volume = 0.6 },
    { wave = "saw", pitch = E5, start = 0.16, attack = 0.02, length = 0.9, volume = 0.5 },
    { wave = "triangle", pitch = C4, start = 0.16, length = 0.9 },
    { wave = "noise", pitch = 8000, start = 0.16, length = 0.7, volume = 0.3 },
  },
})
