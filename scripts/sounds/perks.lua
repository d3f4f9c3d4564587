local C3, G3, C4, G4, C5, E5, G5, B5, D6, G6 = 130.81, 196, 261.63, 392, 523.25, 659.25, 783.99, 987.77, 1174.7, 1568

game.sound("perk_fused", { -- two notes that slide into one, and then a chord
  volume = 0.46,
  tones = {
    { wave = "saw", pitch = C4, slide_to = G4, attack = 0.3, length = 0.42, volume = 0.35 },
    { wave = "saw", pitch = D6, slide_to = G4, attack = 0.3, length = 0.42, volume = 0.25 },
    { wave = "noise", pitch = 6000, slide_to = 600, start = 0.38, length = 0.5, volume = 0.5 },
    { pitch = C3, slide_to = C3 / 2, start = 0.38, length = 0.9 },
    { wave = "triangle", pitch = C5, start = 0.38, length = 1.4, volume = 0.7 },
    { wave = "triangle", pitch = E5, start = 0.44, length = 1.4, volume = 0.6 },
    { wave = "triangle", pitch = G5, start = 0.5, length = 1.4, volume = 0.6 },
    { pitch = B5, start = 0.56, length = 1.4, volume = 0.5 },
    { pitch = G6, start = 0.66, length = 1.5, volume = 0.35 },
  },
})

game.sound("perk_beam", {
  volume = 0.26,
  tones = {
    { wave = "saw", pitch = G5, slide_to = G3, length = 0.22, volume = 0.6 },
    { wave = "noise", pitch = 5000, slide_to = 1200, length = 0.14, volume = 0.5 },
  },
})

game.sound("perk_boom", {
  volume = 0.42,
  tones = {
    { pitch = C3, slide_to = 32, length = 0.8 },
    { wave = "noise", pitch = 1400, slide_to = 120, length = 0.9, volume = 0.7 },
  },
})

game.sound("perk_fire", {
  volume = 0.18,
  tones = { { wave = "noise", pitch = 500, slide_to = 2400, attack = 0.05, length = 0.24 } },
})

game.sound("perk_tick", {
  volume = 0.18,
  tones = { { wave = "triangle", pitch = G5, length = 0.07 } },
})

game.sound("perk_warp", {
  volume = 0.26,
  tones = {
    { pitch = G6, slide_to = G3, length = 0.3 },
    { wave = "triangle", pitch = C4, slide_to = G5, start = 0.08, length = 0.24, volume = 0.5 },
  },
})
