local beams = require("shared.bricks.beams")
local looks = require("shared.bricks.looks")

game.brick("column_blast", {
  name = "Column charge",
  description = "Sends a beam up and down its column, as far as the first steel.",
  points = 20,
  color = "#ffb02e",
  style = "none",
  break_sound = "brick_beam",
  art = looks.tile({
    { width = 0.24, height = 0.9, glow = true, fill = 0.35, blur = 6, pulse = 1.2 },
    { width = 0.07, height = 1, fill = 1.8 },
    { shape = "triangle", x = 0.26, y = -0.19, width = 0.24, height = 0.3, fill = 1.7, mirror = true },
    { shape = "triangle", x = 0.26, y = 0.19, width = 0.24, height = 0.3, angle = 180, fill = 1.7, mirror = true },
    { shape = "diamond", size = 0.56, fill = 0.05, rim = 1.9 },
  }, 1),
  timers = beams.timers,
  on = {
    brick_broken = function(ctx, event)
      beams.fire(ctx, event, 0, 1)
    end,
  },
})
