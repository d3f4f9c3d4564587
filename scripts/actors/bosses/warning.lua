-- Marks the stretch of the paddle's line that a boss is about to strike.
local COLOR = "#ff5468"

game.actor("boss_warning", {
  width = 44,
  height = 44,
  color = COLOR,
  shape = "none",
  unbreakable = true,
  contact = "ignore",
  bad = true,
  art = {
    { y = -0.9, height = 3, glow = true, fill = 0, fill_to = 0.3, pulse = 2 },
    { x = 0.5, y = -0.9, width = 0.02, height = 3, glow = true, fill = 0, fill_to = 1.2, mirror = true },
    { y = 0.58, height = 0.07, fill = 1.8 },
    { shape = "triangle", y = -1.2, size = 0.66, fill = 0.04, rim = 1.9, stroke = 2, pulse = 2 },
    { shape = "line", y = -1.29, to = { 0, -1.08 }, stroke = 2.6, fill = 2.2 },
    { shape = "round", y = -1.01, size = 0.065, fill = 2.2 },
  },
})
