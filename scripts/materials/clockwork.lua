-- Brass and enamel: an inlay with a screw, in a bezel that has teeth for more hits. The paddle runs on two cogs.
local BRASS, WHITE = "#e8b860", "#ffffff"
local ONE, MORE, THREE = { 1, 1 }, { 2, 1e6 }, { 3, 1e6 }

---@param angle number
---@return ArtPart
local function teeth(angle)
  return { x = 0.42, size = 0.92, angle = angle, spin = 50, color = BRASS, fill = 0.9, mirror = true }
end

---@type Material
return {
  bricks = {
    { corner = 3, fill = 0.95, fill_to = 0.42, rim = 0.03, stroke = 2.4, hits = ONE },
    { corner = 3, fill = 0.6, fill_to = 0.3, rim = 0.03, stroke = 3.8, hits = MORE },
    { corner = 3, color = BRASS, fill = 0, rim = 0.95, stroke = 1.4, hits = ONE },
    { corner = 3, color = BRASS, fill = 0, rim = 0.62, stroke = 2.9, hits = MORE },
    { y = -0.2, width = 0.76, height = 0.24, color = WHITE, glow = true, fill = 0.2, fill_to = 0.02, hits = ONE },
    { shape = "round", size = 0.42, color = BRASS, fill = 1, fill_to = 0.3, rim = 0.03, stroke = 1, hits = ONE },
    { shape = "line", x = -0.05, y = 0.09, to = { 0.05, -0.09 }, stroke = 1.2, color = BRASS, fill = 0.03, hits = ONE },
    { x = 0.16, y = -0.43, width = 0.1, height = 0.14, color = BRASS, fill = 0.03, mirror = true, hits = MORE },
    { x = 0.16, y = 0.43, width = 0.1, height = 0.14, color = BRASS, fill = 0.03, mirror = true, hits = MORE },
    { x = 0.41, width = 0.14, height = 0.8, color = BRASS, fill = 1, fill_to = 0.35, mirror = true, hits = THREE },
  },
  paddle = {
    { corner = 4, width = 0.9, color = BRASS, fill = 1.3, fill_to = 0.3 },
    { shape = "round", width = 0.68, height = 0.66, fill = 1.5, fill_to = 0.5, rim = 0.03, stroke = 1.4 },
    { x = 0.16, width = 0.012, height = 0.5, fill = 0.05, mirror = true },
    { x = 0.24, width = 0.012, height = 0.5, fill = 0.05, mirror = true },
    teeth(0),
    teeth(45),
    { shape = "round", x = 0.42, size = 0.62, color = BRASS, fill = 0.04, mirror = true },
    { shape = "round", x = 0.42, size = 0.3, fill = 1.6, mirror = true },
  },
}
