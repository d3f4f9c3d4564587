local diario = require("shared.diario")

game.powerup("diario_life", diario.capsule({
  name = "Extra life",
  description = "One more life.",
  glyph = "♥",
  color = "#00ff00",
  fall_speed = 180,
  points = 10,
  sound = "extra_life",
  on = {
    collected = function(ctx)
      ctx:add_lives(1)
    end,
  },
}))
