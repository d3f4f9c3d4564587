game.powerup("extra_life", {
  name = "Extra life",
  description = "One more life. It falls fast.",
  glyph = "♥",
  art = require("icons.capsules").extra_life,
  color = "#ff8fd8",
  weight = 0.8,
  points = 25,
  fall_speed = 200,
  sound = "extra_life",
  data = { tier = 1, life = true },
  on = {
    collected = function(ctx)
      ctx:add_lives(1)
    end,
  },
})
