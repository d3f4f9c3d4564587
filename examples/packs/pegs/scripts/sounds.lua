-- A sound that is named after an event plays for that event, in place of base's.
game.sound("ball_launched", {
  volume = 0.4,
  tones = {
    { pitch = 170, slide_to = 55, length = 0.2 },
    { wave = "noise", pitch = 1400, slide_to = 300, length = 0.12, volume = 0.5 },
  },
})

game.sound("brick_broken", {
  volume = 0.35,
  tones = { { pitch = 262, length = 0.45 }, { wave = "triangle", pitch = 524, length = 0.15, volume = 0.4 } },
})

game.sound("life_lost", { volume = 0.2, tones = { { wave = "triangle", pitch = 196, slide_to = 131, length = 0.15 } } })

game.sound("free_ball", {
  volume = 0.35,
  tones = {
    { wave = "triangle", pitch = 784, length = 0.15 },
    { wave = "triangle", pitch = 1047, start = 0.09, length = 0.15 },
    { wave = "triangle", pitch = 1568, start = 0.18, length = 0.4 },
  },
})
