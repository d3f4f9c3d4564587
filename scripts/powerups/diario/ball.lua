local diario = require("shared.diario")

local SPREAD = 30 -- degrees either side of straight up
local SPEED, SIZE = 0.85, 1.2 -- It is slower and larger than the first ball, so that the player can follow both.

game.powerup("diario_ball", diario.capsule({
  name = "Extra ball",
  description = "Another ball leaves the paddle.",
  glyph = "+",
  color = "#ffff00",
  fall_speed = 120,
  points = 50,
  on = {
    collected = function(ctx)
      ctx:spawn_ball({ angle = ctx:random(-SPREAD, SPREAD), speed = SPEED, size = SIZE, color = "#ffff00" })
    end,
  },
}))
