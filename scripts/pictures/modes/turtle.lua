-- A turtle with a shell of bricks, for both of the modes that are named after one.
local Canvas = require("pictures.canvas")

local SHELL = { "aba", "baab", "abbba" }
local BRICK = { 46, 34 }

---@param color string
---@param has_extras boolean? whether it has a plus and falling pills
---@return ArtPart[]
return function(color, has_extras)
  local s = Canvas.of_mode()
  local function skin(x, y, width, height, angle)
    s:box(x, y, width, height, { shape = "round", color = color, angle = angle, fill = 0.75, fill_to = 0.35 })
  end
  s:light(190, 160, 310, color, 0.18)
  skin(104, 234, 38, 66, 20)
  skin(252, 234, 38, 66, -20)
  skin(52, 206, 48, 16, -20)
  skin(306, 186, 74, 34, -35)
  skin(340, 156, 68, 52, 0)
  s:dot(350, 149, 11, { color = "#04100c", fill = 0.3 })
  for row, bricks in ipairs(SHELL) do
    s:bricks(180 - #bricks * BRICK[1] / 2, 80 + BRICK[2] * row, BRICK, bricks, { a = color, b = "#e8d880" })
  end
  s:box(180, 208, 250, 16, { shape = "round", color = "#e8d880", fill = 0.8, fill_to = 0.4 })
  s:ball({ { 240, 42 }, { 180, 90 }, { 84, 24 } }, color)
  if has_extras then
    s:line(314, 56, 374, 56, { color = "#ffd84f", fill = 1.2, stroke = 18 })
    s:line(344, 26, 344, 86, { color = "#ffd84f", fill = 1.2, stroke = 18 })
    s:box(44, 96, 50, 22, { shape = "round", color = "#ff8fd8", angle = -25, fill = 0.8, rim = 1.4, stroke = 2 })
    s:box(346, 250, 50, 22, { shape = "round", color = "#ffb070", angle = 20, fill = 0.8, rim = 1.4, stroke = 2 })
  end
  return s.parts
end
