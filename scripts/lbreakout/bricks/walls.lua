-- The three bricks that are not required to clear a level. Walls have a dull colour, so that a level's picture stands
-- out from the walls around it.
local looks = require("shared.bricks.looks")

local POINTS = 1000

game.brick("lb_wall", {
  name = "Wall",
  description = "Nothing breaks it, not even an energy ball.",
  unbreakable = true,
  color = "#8494b4",
  hit_sound = "clank",
  style = "none",
  art = {
    { corner = 1, fill = 0.13, fill_to = 0.07, rim = 0.5, stroke = 1 },
    { shape = "line", x = -0.47, to = { 0.47, 0 }, fill = 0.35, stroke = 1 },
    { shape = "line", to = { 0, -0.45 }, fill = 0.35, stroke = 1 },
    { shape = "line", x = 0.25, to = { 0.25, 0.45 }, fill = 0.35, stroke = 1, mirror = true },
  },
})

game.brick("lb_metal", {
  name = "Metal",
  description = "Only an energy ball breaks it, and it need not go.",
  unbreakable = true,
  pierceable = true,
  points = POINTS,
  color = looks.STEEL,
  hit_sound = "clank",
  style = "none",
  art = {
    { corner = 2, fill = 0.4, fill_to = 0.12, rim = 1.1, stroke = 1.2 },
    { shape = "line", x = -0.14, y = 0.28, to = { 0.02, -0.28 }, fill = 0.8, stroke = 2.5 },
    { shape = "line", x = 0, y = 0.28, to = { 0.16, -0.28 }, fill = 0.8, stroke = 1 },
    { shape = "round", x = 0.37, size = 0.2, fill = 1.2, mirror = true },
  },
})

game.brick("lb_chaos_brick", {
  name = "Chaos brick",
  description = "Like metal, and the ball leaves it in any direction.",
  unbreakable = true,
  pierceable = true,
  scatter = 180,
  points = POINTS,
  color = "#b9a2e8",
  hit_sound = "brick_bumper",
  style = "none",
  art = {
    { corner = 2, fill = 0.25, fill_to = 0.08, rim = 1.1, stroke = 1.2 },
    { shape = "triangle", y = -0.22, size = 0.34, angle = 70, fill = 1.5, copies = 3, orbit = 90 },
    { shape = "round", x = 0.37, size = 0.2, fill = 1.2, mirror = true },
  },
})
