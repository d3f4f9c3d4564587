-- Dozens of these play every second, so they are short and quiet, and have a soft attack.
local G5, C6, E6, G6 = 783.99, 1046.5, 1318.5, 1568.0

game.sound("storm_patter", {
  volume = 0.05,
  tones = { { wave = "noise", pitch = 3200, slide_to = 1400, attack = 0.008, length = 0.07 } },
})

game.sound("storm_drop", {
  volume = 0.09,
  tones = {
    { pitch = G5, slide_to = C6, attack = 0.004, length = 0.06 },
    { wave = "noise", pitch = 5000, attack = 0.004, length = 0.04, volume = 0.4 },
  },
})

game.sound("storm_chime", {
  volume = 0.17,
  tones = { { pitch = C6 / 2, attack = 0.005, length = 0.5 }, { pitch = C6, length = 0.2, volume = 0.3 } },
})

game.sound("storm_swell", {
  volume = 0.28,
  tones = {
    { wave = "noise", pitch = 400, slide_to = 6000, attack = 0.12, length = 0.5, volume = 0.6 },
    { wave = "triangle", pitch = C6 / 2, length = 0.3 },
    { wave = "triangle", pitch = G5, start = 0.05, length = 0.3 },
    { pitch = E6, start = 0.1, length = 0.4, volume = 0.7 },
    { pitch = G6, start = 0.15, length = 0.5, volume = 0.5 },
  },
})

game.sound("storm_rumble", {
  volume = 0.3,
  tones = {
    { wave = "noise", pitch = 5000, slide_to = 500, length = 0.25, volume = 0.7 },
    { wave = "noise", pitch = 500, slide_to = 60, attack = 0.05, length = 1.6 },
    { pitch = C6 / 16, attack = 0.03, length = 1.2, volume = 0.6 },
  },
})
