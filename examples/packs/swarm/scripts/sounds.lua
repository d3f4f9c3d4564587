local STEP = 0.2 -- seconds a note
local A2 = 110
local BASS = { 0, 0, 12, 0, 3, 0, 10, 7, -4, -4, 8, -4, -2, -2, 10, 2 } -- semitones from A2
local TUNE = { 24, 27, 31, 29, 27, 24, 26, 22 }

-- A loop lasts until its last tone ends, so the last bass note fills its step exactly.
local march = {}
for index = 0, 2 * #BASS - 1 do
  local start = index * STEP
  march[#march + 1] = { wave = "saw", pitch = A2 * 2 ^ (BASS[index % #BASS + 1] / 12), start = start, length = STEP }
  if index % 4 == 0 then
    local pitch = A2 * 2 ^ (TUNE[index // 4 + 1] / 12)
    march[#march + 1] = { wave = "triangle", pitch = pitch, start = start, length = 3 * STEP, volume = 0.7 }
  elseif index % 4 == 2 then
    march[#march + 1] = { wave = "noise", pitch = 5000, start = start, length = 0.06, volume = 0.5 }
  end
end
game.sound("march", { volume = 0.25, tones = march })

game.sound("pew", { volume = 0.1, tones = { { wave = "triangle", pitch = 1320, slide_to = 440, length = 0.08 } } })
game.sound("buzz", { volume = 0.25, tones = { { wave = "saw", pitch = 330, slide_to = 165, length = 0.6 } } })
game.sound("splat", {
  volume = 0.3,
  tones = {
    { wave = "noise", pitch = 2400, length = 0.1 },
    { wave = "square", pitch = 440, slide_to = 110, length = 0.12, volume = 0.5 },
  },
})
