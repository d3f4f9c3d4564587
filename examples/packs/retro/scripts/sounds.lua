-- The machine has only square waves. A sound that is named after an event plays for it in this pack's mode.
local function blips(name, length, ...)
  local tones = {}
  for place, pitch in ipairs({ ... }) do
    tones[place] = { wave = "square", pitch = pitch, start = (place - 1) * length, length = length }
  end
  game.sound(name, { volume = 0.25, tones = tones })
end

blips("paddle_hit", 0.06, 2000)
blips("wall_hit", 0.06, 1000)
blips("brick_broken", 0.04, 500)
blips("point", 0.04, 500)
blips("ball_launched", 0.06, 1000)
blips("life_lost", 0.25, 125)
blips("level_started", 0.1, 500, 1000)
blips("level_cleared", 0.1, 500, 1000, 2000)
blips("game_over", 0.3, 250, 125)
blips("game_won", 0.12, 500, 1000, 2000, 1000, 2000)
