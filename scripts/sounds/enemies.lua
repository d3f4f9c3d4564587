local C4, E4, G4, A4, C5, E5, G5, A5 = 261.63, 329.63, 392.0, 440.0, 523.25, 659.25, 783.99, 880.0

game.sound("enemy_warning", {
  volume = 0.18,
  tones = {
    { wave = "triangle", pitch = A4, attack = 0.04, length = 0.3 },
    { wave = "triangle", pitch = E4, start = 0.3, attack = 0.04, length = 0.45 },
  },
})

game.sound("jelly_pop", {
  volume = 0.36,
  tones = {
    { pitch = C4, slide_to = 2 * C5, length = 0.12 },
    { pitch = G4, slide_to = 2 * G5, start = 0.07, length = 0.12, volume = 0.6 },
    { pitch = C5, slide_to = 4 * C5, start = 0.14, length = 0.1, volume = 0.3 },
  },
})

game.sound("cinder_flare", {
  volume = 0.2,
  tones = { { wave = "noise", pitch = 500, slide_to = 5000, attack = 0.6, length = 1.1 } },
})

game.sound("moth_steals", {
  volume = 0.24,
  tones = {
    { wave = "triangle", pitch = 2 * E5, length = 0.1 },
    { wave = "triangle", pitch = A5, start = 0.06, length = 0.1 },
    { wave = "triangle", pitch = E5, slide_to = C5, start = 0.12, length = 0.2 },
  },
})

game.sound("moth_dust", {
  volume = 0.32,
  tones = {
    { wave = "noise", pitch = 8000, slide_to = 1500, attack = 0.01, length = 0.35, volume = 0.7 },
    { pitch = A5, length = 0.25 },
    { pitch = 2 * E5, start = 0.05, length = 0.3, volume = 0.5 },
  },
})

---@type Tone[]
local ratchet = {}
for click, pitch in ipairs({ C5, E5, G5, A5, 2 * C5 }) do
  ratchet[click] = { wave = "square", pitch = pitch, start = 0.18 * (click - 1), length = 0.04 }
end
game.sound("cog_winds", { volume = 0.18, tones = ratchet })

game.sound("cog_shot", {
  volume = 0.22,
  tones = { { wave = "square", pitch = G4, slide_to = G4 / 4, length = 0.18 } },
})

game.sound("cog_springs", {
  volume = 0.36,
  tones = {
    { wave = "triangle", pitch = C4 / 2, slide_to = G5, length = 0.3 },
    { pitch = 1213, length = 0.25, volume = 0.5 },
    { pitch = 2377, start = 0.1, length = 0.15, volume = 0.3 },
    { wave = "noise", pitch = 6000, length = 0.06, volume = 0.6 },
  },
})

game.sound("wisp_blinks", {
  volume = 0.18,
  tones = { { pitch = E5, slide_to = 2 * A5, attack = 0.03, length = 0.18 } },
})

game.sound("wisp_fades", {
  volume = 0.34,
  tones = {
    { pitch = 2 * A5, slide_to = A5, length = 0.5 },
    { pitch = 2 * E5, slide_to = E5, start = 0.08, length = 0.6, volume = 0.7 },
    { wave = "noise", pitch = 9000, length = 0.2, volume = 0.25 },
  },
})
