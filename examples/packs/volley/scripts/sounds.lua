-- A sound that is named after an event plays for it. These come by the dozen, so they are short and soft.
game.sound("ball_launched", { volume = 0.08, tones = { { pitch = 420, slide_to = 760, length = 0.04 } } })
game.sound("wall_hit", { volume = 0.04, tones = { { pitch = 260, length = 0.03 } } })
game.sound("ball_lost", { volume = 0.06, tones = { { pitch = 200, slide_to = 130, length = 0.05 } } })
game.sound("brick_hit", { volume = 0.13, tones = { { wave = "triangle", pitch = 392, length = 0.06 } } })

game.sound("gain", { volume = 0.25, tones = { { pitch = 523, slide_to = 1047, length = 0.14 } } })
game.sound("coin", {
  volume = 0.16,
  tones = {
    { wave = "square", pitch = 988, length = 0.07 },
    { wave = "square", pitch = 1319, start = 0.06, length = 0.25 },
  },
})
game.sound("laser", { volume = 0.08, tones = { { wave = "saw", pitch = 1800, slide_to = 500, length = 0.08 } } })
game.sound("step", { volume = 0.25, tones = { { wave = "triangle", pitch = 140, slide_to = 70, length = 0.25 } } })
game.sound("alarm", {
  volume = 0.18,
  tones = {
    { wave = "square", pitch = 311, length = 0.15 },
    { wave = "square", pitch = 233, start = 0.16, length = 0.3 },
  },
})
