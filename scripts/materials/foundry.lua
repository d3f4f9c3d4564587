-- Riveted iron: bevelled plates, with a strap for each further hit. The paddle is a girder with a white-hot core.
local IRON, RIVET = "#8a8078", "#ffe6c8"
local ONE, MORE, THREE = { 1, 1 }, { 2, 1e6 }, { 3, 1e6 }

---@type Material
return {
  bricks = {
    { corner = 0.5, fill = 1.6, fill_to = 0.12 },
    { width = 0.88, height = 0.78, fill = 0.34, fill_to = 0.75 },
    { shape = "round", x = 0.34, y = -0.21, size = 0.17, fill = 0.04, mirror = true, hits = ONE },
    { shape = "round", x = 0.34, y = 0.21, size = 0.17, fill = 0.04, mirror = true, hits = ONE },
    { width = 0.9, height = 0.62, color = IRON, fill = 0.2, fill_to = 0.07, hits = THREE },
    { x = 0.38, width = 0.2, color = IRON, fill = 0.3, fill_to = 0.08, mirror = true, hits = MORE },
    { shape = "round", x = 0.38, y = -0.22, size = 0.15, color = RIVET, fill = 0.8, mirror = true, hits = MORE },
    { shape = "round", x = 0.38, y = 0.22, size = 0.15, color = RIVET, fill = 0.8, mirror = true, hits = MORE },
    { corner = 0.5, fill = 0, rim = 1.15, stroke = 1.1, hits = MORE },
  },
  paddle = {
    { corner = 3, color = IRON, fill = 0.5, fill_to = 0.1 },
    { corner = 3, fill = 0, rim = 1.5, stroke = 1.5 },
    { width = 0.6, height = 0.44, corner = 1, fill = 2.2, fill_to = 1 },
    { x = 0.2, width = 0.02, height = 0.6, color = IRON, fill = 0.15, mirror = true },
    { x = 0.11, width = 0.02, height = 0.6, color = IRON, fill = 0.15, mirror = true },
    { shape = "round", x = 0.36, size = 0.3, color = RIVET, fill = 0.9, mirror = true },
    { shape = "round", x = 0.44, size = 0.3, color = RIVET, fill = 0.9, mirror = true },
  },
}
