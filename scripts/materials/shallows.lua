-- Sea glass: round, frosted pebbles with bubbles in them. The paddle is a glass float with a pearl at each end.
local WHITE, PEARL = "#ffffff", "#f4ecff"
local ONE, MORE, THREE = { 1, 1 }, { 2, 1e6 }, { 3, 1e6 }

---@type Material
return {
  bricks = {
    { corner = 7.5, fill = 0.16, fill_to = 0.8, rim = 1.15, stroke = 1.2, hits = ONE },
    { corner = 7.5, fill = 0.04, fill_to = 0.24, rim = 0.7, stroke = 4, hits = MORE },
    { corner = 7.5, fill = 0, rim = 1.5, stroke = 1.2, hits = MORE },
    { corner = 7.5, color = PEARL, fill = 0, rim = 0.8, stroke = 2, hits = THREE },
    { shape = "round", x = -0.13, y = -0.28, width = 0.42, height = 0.13, color = WHITE, glow = true, fill = 0.42 },
    { shape = "round", x = 0.27, size = 0.3, color = WHITE, glow = true, fill = 0, rim = 0.4, stroke = 1, hits = ONE },
    { shape = "round", x = 0.12, y = 0.2, size = 0.15, color = WHITE, glow = true, fill = 0.3, hits = ONE },
  },
  paddle = {
    { shape = "round", fill = 0.14, fill_to = 0.95, rim = 1.6, stroke = 1.4 },
    { shape = "round", y = -0.2, width = 0.66, height = 0.16, color = WHITE, glow = true, fill = 0.7 },
    { shape = "round", x = 0.27, y = 0.14, size = 0.34, color = WHITE, fill = 0, rim = 0.9, stroke = 1, mirror = true },
    { shape = "round", x = 0.2, y = 0.2, size = 0.16, color = WHITE, glow = true, fill = 0.5, mirror = true },
    { shape = "round", x = 0.43, size = 0.74, color = PEARL, fill = 0.95, fill_to = 0.3, mirror = true },
  },
}
