-- The fairground: striped paint under a row of bulbs, or a lit sign for more hits. The paddle's bulbs blink.
local BULB, CREAM = "#fff0b8", "#fff4e0"
local ONE, MORE, THREE = { 1, 1 }, { 2, 1e6 }, { 3, 1e6 }

---A mirrored pair of bulbs on a brick.
---@param x number
---@param y number
---@param hits number[]?
---@return ArtPart
local function bulbs(x, y, hits)
  return { shape = "round", x = x, y = y, size = 0.17, color = BULB, fill = 1.9, mirror = x ~= 0, hits = hits }
end

---A mirrored pair of bulbs on the paddle.
---@param x number
---@param pulse number
---@return ArtPart
local function blinking(x, pulse)
  return { shape = "round", x = x, size = 0.42, color = BULB, fill = 2, pulse = pulse, mirror = true }
end

---@type Material
return {
  bricks = {
    { corner = 2.5, fill = 0.75, fill_to = 0.45, hits = ONE },
    { x = 0.2, y = 0.1, width = 0.2, height = 0.8, color = CREAM, glow = true, fill = 0.3, mirror = true, hits = ONE },
    { y = -0.28, width = 0.94, height = 0.34, corner = 2, fill = 0.12, hits = ONE },
    { corner = 2.5, fill = 0.1, fill_to = 0.18, rim = 0.8, stroke = 3.4, hits = MORE },
    { corner = 2.5, color = CREAM, fill = 0, rim = 0.8, stroke = 1.4, hits = THREE },
    bulbs(0, -0.29, ONE),
    bulbs(0.33, -0.29, ONE),
    bulbs(0.42, -0.35, MORE),
    bulbs(0.42, 0.35, MORE),
  },
  paddle = {
    { shape = "round", fill = 0.5, fill_to = 0.16 },
    { x = 0.2, width = 0.06, color = CREAM, fill = 0.75, fill_to = 0.4, mirror = true },
    { x = 0.35, width = 0.06, color = CREAM, fill = 0.75, fill_to = 0.4, mirror = true },
    { shape = "round", fill = 0, rim = 1.6, stroke = 1.5 },
    blinking(0.125, 1),
    blinking(0.275, 0.75),
    blinking(0.43, 1),
  },
}
