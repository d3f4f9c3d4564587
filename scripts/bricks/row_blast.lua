local beams = require("shared.bricks.beams")
local looks = require("shared.bricks.looks")

game.brick("row_blast", {
  name = "Row charge",
  description = "Sends a beam along its row, as far as the first steel.",
  points = 20,
  color = "#ffb02e",
  style = "none",
  break_sound = "brick_beam",
  art = looks.tile({
    { shape = "round", width = 0.9, height = 0.4, glow = true, fill = 0.35, blur = 6, pulse = 1.2 },
    { width = 1, height = 0.14, fill = 1.8 },
    { shape = "line", x = 0.2, y = -0.28, to = { 0.34, 0 }, fill = 1.8, stroke = 2, mirror = true },
    { shape = "line", x = 0.2, y = 0.28, to = { 0.34, 0 }, fill = 1.8, stroke = 2, mirror = true },
    { shape = "diamond", size = 0.62, fill = 0.05, rim = 1.9 },
  }, 1),
  timers = beams.timers,
  on = {
    brick_broken = function(ctx, event)
      beams.fire(ctx, event, 1, 0)
    end,
  },
})
