local C5, D5, E5, G5, A5, C6, E6, G6 = 523.25, 587.33, 659.25, 783.99, 880.0, 1046.5, 1318.5, 1568.0

game.sound("perk_offer", { -- three cards turning over
  volume = 0.28,
  tones = {
    { wave = "noise", pitch = 5000, slide_to = 1500, length = 0.06, volume = 0.4 },
    { wave = "noise", pitch = 5000, slide_to = 1500, start = 0.09, length = 0.06, volume = 0.4 },
    { wave = "noise", pitch = 5000, slide_to = 1500, start = 0.18, length = 0.06, volume = 0.4 },
    { wave = "triangle", pitch = D5, length = 0.3 },
    { wave = "triangle", pitch = G5, start = 0.09, length = 0.3 },
    { wave = "triangle", pitch = A5, start = 0.18, length = 0.7 },
  },
})

game.sound("perk_taken", {
  volume = 0.38,
  tones = {
    { pitch = C5 / 4, length = 0.6 },
    { wave = "triangle", pitch = C5, length = 0.7, volume = 0.7 },
    { wave = "triangle", pitch = E5, start = 0.04, length = 0.7, volume = 0.7 },
    { wave = "triangle", pitch = G5, start = 0.08, length = 0.8, volume = 0.7 },
    { pitch = C6, start = 0.12, length = 1, volume = 0.6 },
    { pitch = G6, start = 0.2, length = 0.9, volume = 0.3 },
  },
})

game.sound("perk_acts", {
  volume = 0.24,
  tones = {
    { wave = "triangle", pitch = A5, length = 0.1 },
    { pitch = E6, start = 0.05, length = 0.25, volume = 0.7 },
  },
})

game.sound("perk_shot", {
  volume = 0.24,
  tones = { { wave = "triangle", pitch = G6, slide_to = G5 / 2, length = 0.12 } },
})

game.sound("perk_net", {
  volume = 0.4,
  tones = {
    { pitch = C5 / 4, slide_to = C5, length = 0.35 },
    { wave = "triangle", pitch = G5, start = 0.12, length = 0.4, volume = 0.5 },
  },
})

game.sound("coin", {
  volume = 0.2,
  tones = {
    { wave = "triangle", pitch = E6, length = 0.06 },
    { wave = "triangle", pitch = 2 * A5, start = 0.05, length = 0.22 },
  },
})

game.sound("shop_bell", {
  volume = 0.3,
  tones = {
    { pitch = E6, length = 0.7 },
    { pitch = 2.76 * E6, length = 0.25, volume = 0.25 },
    { pitch = C6, start = 0.14, length = 1 },
    { pitch = 2.76 * C6, start = 0.14, length = 0.3, volume = 0.25 },
  },
})

game.sound("fuse_tick", {
  volume = 0.3,
  tones = {
    { wave = "square", pitch = C5, length = 0.07, volume = 0.5 },
    { wave = "noise", pitch = 7000, length = 0.3, volume = 0.4 },
  },
})

game.sound("regrow", {
  volume = 0.14,
  tones = { { wave = "triangle", pitch = G5 / 4, slide_to = G5 / 2, attack = 0.05, length = 0.22 } },
})
