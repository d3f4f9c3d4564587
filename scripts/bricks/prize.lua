local drops = require("shared.drops")
local looks = require("shared.bricks.looks")

game.brick("prize", {
  name = "Prize",
  description = "Always drops a good capsule.",
  points = 25,
  color = "#ffd84f",
  style = "none",
  break_sound = "brick_gift",
  art = looks.tile({
    { shape = "round", width = 0.8, height = 0.7, glow = true, fill = 0.18, blur = 7, pulse = 0.8 },
    { shape = "diamond", x = 0.33, size = 0.3, fill = 1.5, pulse = 0.8, mirror = true },
    { shape = "triangle", y = -0.22, width = 0.13, height = 0.4, fill = 1.6, copies = 5 },
    { shape = "round", size = 0.3, fill = 1.6 },
  }),
  on = {
    brick_broken = function(ctx, event)
      drops.random(ctx, event.x, event.y, true)
    end,
  },
})
