-- A crack, then three high notes that fall like shards.
game.sound("shatter", {
  volume = 0.4,
  tones = {
    { wave = "noise", pitch = 7000, length = 0.09, volume = 0.6 },
    { pitch = 2093, length = 0.25 },
    { pitch = 1568, start = 0.04, length = 0.25, volume = 0.7 },
    { pitch = 1318.5, start = 0.09, length = 0.4, volume = 0.5 },
  },
})
