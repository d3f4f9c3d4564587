local C2, G2, C3, E3, G3, A3, C4, G4, C5, E5, G5, C6 = 65.4, 98, 131, 165, 196, 220, 262, 392, 523, 659, 784, 1047

game.sound("boss_entrance", {
  volume = 0.36,
  tones = {
    { wave = "saw", pitch = C2, attack = 1.2, length = 2.2, volume = 0.5 },
    { wave = "triangle", pitch = G2, attack = 1.2, length = 2.2 },
    { wave = "noise", pitch = 120, slide_to = 1500, attack = 1.4, length = 2, volume = 0.5 },
  },
})

game.sound("boss_roar", {
  volume = 0.48,
  tones = {
    { wave = "saw", pitch = C3, slide_to = C2, attack = 0.06, length = 1.1 },
    { wave = "saw", pitch = G3, slide_to = G2 + 2, attack = 0.06, length = 1, volume = 0.6 },
    { wave = "noise", pitch = 900, slide_to = 150, attack = 0.04, length = 0.9, volume = 0.8 },
  },
})

game.sound("boss_hurt", {
  volume = 0.42,
  tones = {
    { wave = "triangle", pitch = G3, slide_to = C2, length = 0.28 },
    { wave = "noise", pitch = 2400, slide_to = 300, length = 0.14, volume = 0.6 },
  },
})

game.sound("boss_wind_up", {
  volume = 0.28,
  tones = {
    { wave = "triangle", pitch = C3, slide_to = C5, attack = 0.8, length = 1.2 },
    { wave = "square", pitch = A3, length = 0.14, volume = 0.3 },
    { wave = "square", pitch = A3, start = 0.22, length = 0.14, volume = 0.3 },
  },
})

game.sound("boss_burst", {
  volume = 0.36,
  tones = {
    { wave = "noise", pitch = 1800, slide_to = 140, length = 0.3 },
    { pitch = C3, slide_to = 45, length = 0.25 },
  },
})

game.sound("boss_death", {
  volume = 0.49,
  tones = {
    { wave = "noise", pitch = 2600, slide_to = 60, length = 1.8 },
    { pitch = C3, slide_to = 30, length = 1.4 },
    { wave = "triangle", pitch = C4, start = 0.1, length = 1.6, volume = 0.3 },
    { wave = "triangle", pitch = G4, start = 0.1, length = 1.6, volume = 0.3 },
  },
})

game.sound("boss_bubble", {
  volume = 0.26,
  tones = {
    { pitch = C4, slide_to = G5, length = 0.12 },
    { pitch = G4, slide_to = C6, start = 0.07, length = 0.1, volume = 0.6 },
  },
})

game.sound("boss_gush", {
  volume = 0.34,
  tones = {
    { wave = "noise", pitch = 500, slide_to = 3600, attack = 0.08, length = 0.7 },
    { pitch = G2, slide_to = G3, length = 0.4, volume = 0.5 },
  },
})

game.sound("boss_throw", {
  volume = 0.26,
  tones = {
    { wave = "triangle", pitch = G5, slide_to = G3, length = 0.22 },
    { wave = "noise", pitch = 4000, slide_to = 800, length = 0.12, volume = 0.5 },
  },
})

game.sound("boss_creak", {
  volume = 0.34,
  tones = {
    { wave = "saw", pitch = C2, slide_to = E3, attack = 0.05, length = 0.45 },
    { wave = "noise", pitch = 700, slide_to = 200, length = 0.25, volume = 0.8 },
  },
})

game.sound("boss_tick", {
  volume = 0.24,
  tones = {
    { wave = "square", pitch = C6, length = 0.03 },
    { pitch = G4, length = 0.08 },
  },
})

game.sound("boss_chime", {
  volume = 0.32,
  tones = {
    { pitch = C4, length = 1.3 },
    { pitch = E5, length = 0.9, volume = 0.5 },
    { pitch = C6, length = 0.5, volume = 0.4 },
  },
})

game.sound("boss_warp", {
  volume = 0.3,
  tones = {
    { pitch = C6, slide_to = C3, length = 0.35 },
    { wave = "triangle", pitch = C3, slide_to = G5, start = 0.1, length = 0.4, volume = 0.7 },
  },
})

game.sound("boss_beam", {
  volume = 0.34,
  tones = {
    { wave = "saw", pitch = C3, attack = 0.05, length = 2.4 },
    { wave = "saw", pitch = C3 + 2, attack = 0.05, length = 2.4 },
    { pitch = G5, slide_to = C5, length = 2, volume = 0.5 },
  },
})
