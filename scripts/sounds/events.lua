-- The engine plays a sound that is named after an event whenever that event happens. They are all in C major, so they
-- harmonise when they overlap.
local C5, E5, G5, C6, E6, G6, C7 = 523.25, 659.25, 783.99, 1046.5, 1318.5, 1568.0, 2093.0

--- Returns tones that play the pitches one after another. Each has a quiet tone an octave above it, to brighten it.
---@param pitches number[] in hertz
---@param step number seconds from one note to the next
---@param ring number seconds that the last note lasts
---@return Tone[]
local function arpeggio(pitches, step, ring)
  local tones = {}
  for index, pitch in ipairs(pitches) do
    local start, length = (index - 1) * step, index == #pitches and ring or step * 3
    tones[#tones + 1] = { wave = "triangle", pitch = pitch, start = start, length = length }
    tones[#tones + 1] = { pitch = pitch * 2, start = start, length = length / 2, volume = 0.25 }
  end
  return tones
end

game.sound("paddle_hit", {
  volume = 0.42,
  tones = {
    { pitch = C5 / 2, slide_to = G5 / 4, length = 0.16 },
    { wave = "triangle", pitch = C5, length = 0.06, volume = 0.5 },
    { wave = "noise", pitch = 1800, length = 0.02, volume = 0.3 },
  },
})

game.sound("wall_hit", {
  volume = 0.2,
  tones = {
    { wave = "triangle", pitch = G5 / 2, length = 0.07 },
    { wave = "noise", pitch = 2500, length = 0.015, volume = 0.3 },
  },
})

game.sound("brick_hit", {
  volume = 0.32,
  tones = {
    { wave = "square", pitch = E5 / 2, length = 0.07, volume = 0.5 },
    { pitch = E5, length = 0.12 },
    { wave = "noise", pitch = 3000, length = 0.04, volume = 0.5 },
  },
})

game.sound("clank", {
  volume = 0.26,
  tones = { -- The overtones are inharmonic, which makes it sound metallic.
    { pitch = 440, length = 0.2 },
    { pitch = 1213, length = 0.16, volume = 0.6 },
    { pitch = 2377, length = 0.1, volume = 0.4 },
    { wave = "noise", pitch = 6000, length = 0.015, volume = 0.5 },
  },
})

game.sound("brick_broken", {
  volume = 0.4,
  tones = {
    { pitch = C5, length = 0.34 },
    { wave = "triangle", pitch = C6, length = 0.18, volume = 0.45 },
    { pitch = G6, length = 0.09, volume = 0.25 },
    { wave = "noise", pitch = 7000, slide_to = 1500, length = 0.09, volume = 0.35 },
  },
})

game.sound("ball_launched", {
  volume = 0.26,
  tones = { { wave = "triangle", pitch = C5 / 2, slide_to = G5, length = 0.16 } },
})

game.sound("ball_lost", {
  volume = 0.2,
  tones = { { wave = "triangle", pitch = G5 / 2, slide_to = C5 / 4, length = 0.25 } },
})

game.sound("life_lost", {
  volume = 0.5,
  tones = {
    { wave = "saw", pitch = 220, slide_to = 45, length = 0.8, volume = 0.5 },
    { pitch = 110, slide_to = 35, length = 0.7 },
    { wave = "noise", pitch = 1500, slide_to = 120, length = 0.6, volume = 0.7 },
  },
})

game.sound("mishap", {
  volume = 0.3,
  tones = {
    { wave = "square", pitch = 311, length = 0.16 },
    { wave = "square", pitch = 220, slide_to = 190, start = 0.1, length = 0.3 },
  },
})

game.sound("collected", { volume = 0.36, tones = arpeggio({ G5, C6, E6 }, 0.05, 0.3) })
game.sound("extra_life", { volume = 0.4, tones = arpeggio({ C6, E6, G6, E6, G6, C7 }, 0.07, 0.5) })
game.sound("expired", { volume = 0.14, tones = arpeggio({ G5, C5 }, 0.07, 0.2) })
game.sound("level_cleared", { volume = 0.45, tones = arpeggio({ C5, E5, G5, C6, E6 }, 0.09, 0.9) })
game.sound("game_won", { volume = 0.5, tones = arpeggio({ G5, C6, E6, G6, E6, G6, C7 }, 0.14, 1.8) })
game.sound("game_over", { volume = 0.4, tones = arpeggio({ G5 / 2, E5 / 2, C5 / 2, G5 / 4 }, 0.28, 1.4) })

game.sound("actor_hit", {
  volume = 0.3,
  tones = {
    { wave = "square", pitch = G5 / 4, slide_to = C5 / 4, length = 0.09, volume = 0.6 },
    { wave = "noise", pitch = 2200, length = 0.05 },
  },
})

game.sound("actor_destroyed", {
  volume = 0.42,
  tones = {
    { wave = "noise", pitch = 4000, slide_to = 200, length = 0.35 },
    { wave = "triangle", pitch = C5, slide_to = C5 / 8, length = 0.3, volume = 0.8 },
  },
})

game.sound("paddle_shot", {
  volume = 0.4,
  tones = {
    { wave = "saw", pitch = 160, slide_to = 70, length = 0.25 },
    { wave = "noise", pitch = 900, length = 0.15, volume = 0.7 },
  },
})
