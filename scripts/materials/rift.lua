-- Crystal: four facets round a bright table, set in obsidian if it takes more hits. The paddle is one long shard.
local WHITE = "#ffffff"
local ONE, MORE, THREE = { 1, 1 }, { 2, 1e6 }, { 3, 1e6 }

---@type Material
return {
  bricks = {
    { fill = 0.42, fill_to = 0.3, hits = ONE },
    { fill = 0.1, fill_to = 0.06, hits = MORE },
    { shape = "triangle", y = -0.25, height = 0.5, angle = 180, fill = 0.6, fill_to = 1.2, hits = ONE },
    { shape = "triangle", y = 0.25, height = 0.5, fill = 0.05, fill_to = 0.16, hits = ONE },
    { shape = "diamond", width = 0.56, height = 0.62, fill = 0.4, fill_to = 0.95, rim = 1.5, stroke = 0.9, hits = ONE },
    { shape = "diamond", width = 0.98, height = 0.96, fill = 1.1, fill_to = 0.3, hits = MORE },
    { shape = "diamond", x = 0.36, y = -0.28, size = 0.26, color = WHITE, fill = 0.85, mirror = true, hits = THREE },
    { shape = "diamond", x = 0.36, y = 0.28, size = 0.26, color = WHITE, fill = 0.85, mirror = true, hits = THREE },
    { shape = "triangle", y = -0.155, width = 0.56, height = 0.31, fill = 1.7, fill_to = 1, hits = ONE },
    { fill = 0, rim = 1.3, stroke = 0.9 },
  },
  paddle = {
    { shape = "diamond", x = 0.42, width = 0.17, fill = 1.5, fill_to = 0.3, mirror = true },
    { y = -0.25, width = 0.84, height = 0.5, fill = 1.5, fill_to = 0.8 },
    { y = 0.25, width = 0.84, height = 0.5, fill = 0.14, fill_to = 0.5 },
    { shape = "diamond", x = 0.36, width = 0.12, fill = 0.2, fill_to = 1.3, mirror = true },
    { shape = "diamond", x = 0.21, width = 0.12, fill = 0.2, fill_to = 1.3, mirror = true },
    { width = 0.96, height = 0.08, color = WHITE, glow = true, fill = 0.6 },
  },
}
