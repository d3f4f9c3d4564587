local common = require("lbreakout.common")
local looks = require("shared.bricks.looks")

game.brick("lb_explosive", {
  name = "Explosive brick",
  description = "Destroys the eight bricks around it, however strong, but no wall or metal.",
  points = 200,
  color = "#ff6238",
  style = "none",
  art = looks.tile({
    { shape = "line", x = 0.3, y = 0.27, to = { 0.38, -0.27 }, fill = 1.1, stroke = 2 },
    { shape = "line", x = -0.38, y = 0.27, to = { -0.3, -0.27 }, fill = 1.1, stroke = 2 },
    { shape = "triangle", y = -0.3, size = 0.3, fill = 1.6, copies = 8 },
    { shape = "round", size = 0.4, color = "#ffe9a8", fill = 1.1, pulse = 1.2 },
  }),
  timers = { explode = common.explode },
  on = { brick_broken = common.schedule_blast },
})
