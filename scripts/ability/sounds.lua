local A2, E3, A3, E4, A4, E5, A5, E6, A6 = 110, 164.81, 220, 329.63, 440, 659.25, 880, 1318.5, 1760

local THUMP = { pitch = A3, slide_to = 45, length = 0.24 }
local CRACK = { wave = "noise", pitch = 7000, slide_to = 700, length = 0.16, volume = 0.7 }
local RUSH = { wave = "saw", pitch = A3, slide_to = A5, start = 0.02, length = 0.22, volume = 0.3 }

game.sound("smash", { volume = 0.5, tones = { THUMP, CRACK, RUSH } })

game.sound("smash_perfect", {
  volume = 0.52,
  tones = {
    THUMP,
    CRACK,
    RUSH,
    { wave = "triangle", pitch = E6, start = 0.02, length = 0.5, volume = 0.45 },
    { pitch = A6, start = 0.07, length = 0.6, volume = 0.4 },
  },
})

game.sound("smash_through", {
  volume = 0.3,
  tones = {
    { wave = "noise", pitch = 2600, slide_to = 400, length = 0.11 },
    { wave = "square", pitch = A2, slide_to = 70, length = 0.09, volume = 0.5 },
  },
})

game.sound("energy_cell", {
  volume = 0.17,
  tones = {
    { wave = "triangle", pitch = A4, slide_to = A5, length = 0.1 },
    { pitch = E6, start = 0.07, length = 0.2, volume = 0.5 },
  },
})

game.sound("energy_lacking", {
  volume = 0.16,
  tones = { { wave = "square", pitch = E3, slide_to = A2, length = 0.09 } },
})

game.sound("pull_began", {
  volume = 0.24,
  tones = {
    { wave = "triangle", pitch = E5, slide_to = E3, length = 0.22 },
    { wave = "noise", pitch = 500, slide_to = 3000, attack = 0.08, length = 0.2, volume = 0.3 },
  },
})

game.sound("pull_hum", {
  volume = 0.15,
  tones = {
    { wave = "triangle", pitch = E3, attack = 0.06, length = 0.26 },
    { pitch = E4 + 4, attack = 0.06, length = 0.26, volume = 0.5 },
  },
})

game.sound("prism_hum", {
  volume = 0.12,
  tones = { { pitch = A5, slide_to = E6, attack = 0.06, length = 0.24 } },
})

game.sound("dynamo_hum", {
  volume = 0.1,
  tones = { { wave = "saw", pitch = A2, attack = 0.04, length = 0.24 } },
})

game.sound("pendulum_tick", {
  volume = 0.2,
  tones = {
    { wave = "noise", pitch = 4200, length = 0.02, volume = 0.6 },
    { pitch = A2, attack = 0.05, length = 0.25, volume = 0.7 },
  },
})

game.sound("bulwark_hum", {
  volume = 0.14,
  tones = {
    { wave = "square", pitch = A2 / 2, attack = 0.05, length = 0.26 },
    { pitch = A3, attack = 0.05, length = 0.26 },
  },
})
