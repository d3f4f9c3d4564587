-- Leaf and wood: a veined leaf for one hit, and a log in its bark for more. The paddle is a mossy branch.
local BARK, WOOD = "#9a6238", "#f0c488"
local ONE, MORE, THREE = { 1, 1 }, { 2, 1e6 }, { 3, 1e6 }

---@param x number where it leaves the midrib
---@param side number -1 for the top, or 1 for the bottom
---@return ArtPart
local function vein(x, side)
  return { shape = "line", x = x, to = { x + 0.16, 0.22 * side }, stroke = 1, fill = 0.16, fill_to = 0.3, hits = ONE }
end

---@type Material
return {
  bricks = {
    { corner = 5, fill = 0.3, fill_to = 0.18, rim = 0.85, stroke = 1, hits = ONE },
    { shape = "diamond", width = 1.06, height = 1.16, corner = 7, fill = 1.15, fill_to = 0.5, hits = ONE },
    { shape = "line", x = -0.45, to = { 0.3, 0 }, stroke = 1.5, fill = 0.1, fill_to = 0.25, hits = ONE },
    vein(-0.22, -1),
    vein(-0.22, 1),
    vein(0, -1),
    vein(0, 1),
    { corner = 4, fill = 0.8, fill_to = 0.4, hits = MORE },
    { shape = "line", x = -0.42, y = -0.2, to = { 0.2, -0.27 }, stroke = 1, fill = 0.14, hits = MORE },
    { shape = "line", x = -0.15, y = 0.28, to = { 0.42, 0.18 }, stroke = 1, fill = 0.14, hits = MORE },
    { shape = "line", x = -0.42, y = 0.08, to = { 0.42, -0.06 }, stroke = 1, fill = 0.14, hits = MORE },
    { corner = 4, color = BARK, fill = 0, rim = 0.75, stroke = 2.4, hits = MORE },
    { x = 0.39, width = 0.09, color = WOOD, fill = 0.8, fill_to = 0.35, mirror = true, hits = THREE },
  },
  paddle = {
    { shape = "round", color = BARK, fill = 0.9, fill_to = 0.3 },
    { shape = "round", x = -0.12, y = 0.16, width = 0.44, height = 0.08, color = BARK, fill = 0.1 },
    { shape = "round", x = 0.16, y = 0.3, width = 0.3, height = 0.08, color = BARK, fill = 0.1 },
    { shape = "round", fill = 0, rim = 1.2, stroke = 1.2 },
    { shape = "round", y = -0.3, width = 0.9, height = 0.4, fill = 1.6, fill_to = 0.7 },
    { shape = "diamond", x = 0.3, y = 0.04, width = 0.13, height = 0.5, angle = 35, fill = 1, mirror = true },
    { shape = "round", x = 0.435, size = 0.8, color = WOOD, fill = 0.75, mirror = true },
    { shape = "round", x = 0.435, size = 0.42, color = BARK, fill = 0, rim = 0.5, stroke = 1, mirror = true },
  },
}
