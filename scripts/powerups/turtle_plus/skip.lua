game.powerup("turtle_skip", {
  name = "Skip",
  description = "Straight on to the next level.",
  modes = { "turtle_plus" },
  glyph = "»",
  color = "#ffd84f",
  weight = 0.5,
  fall_speed = 110,
  on = {
    collected = function(ctx)
      ctx:skip_level()
    end,
  },
})
