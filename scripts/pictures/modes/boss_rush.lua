-- A crowned boss, with others waiting behind it.
local Canvas = require("pictures.canvas")

local RED, GOLD, EYE = "#ff5468", "#ffd84f", "#fff2b0"
local OTHERS = {
  { x = 42, y = 108, size = 58, color = "#96f06e" },
  { x = 358, y = 108, size = 58, color = "#4fe0d8" },
  { x = 92, y = 142, size = 84, color = "#c88cff" },
  { x = 308, y = 142, size = 84, color = "#ff9450" },
}

local s = Canvas.of_mode()
s:light(200, 140, 330, RED, 0.26)
for _, other in ipairs(OTHERS) do
  local x, y, size, color = other.x, other.y, other.size, other.color
  s:dot(x, y, size, { color = color, fill = 0.2, fill_to = 0.04, rim = 0.8, stroke = 3 })
  for side = -1, 1, 2 do
    local eye = { shape = "round", color = color, angle = -22 * side, fill = 1.3 }
    s:box(x + side * size / 5, y - 4, size / 4, size / 9, eye)
  end
end
s:box(160, 50, 34, 46, { shape = "triangle", color = GOLD, angle = -14, fill = 1.1, fill_to = 0.6, mirror = true })
s:box(200, 42, 44, 62, { shape = "triangle", color = GOLD, fill = 1.2, fill_to = 0.6 })
s:box(200, 146, 156, 146, { color = RED, corner = 46, fill = 0.3, fill_to = 0.04, rim = 1.2, stroke = 5 })
s:box(200, 75, 108, 16, { color = GOLD, corner = 5, fill = 1, fill_to = 0.5 })
s:box(165, 132, 48, 22, { shape = "round", color = EYE, angle = 22, fill = 1.4, pulse = 0.4, mirror = true })
s:dot(170, 135, 13, { color = "#400010", fill = 0.3, mirror = true })
s:box(200, 182, 96, 30, { color = "#200008", corner = 10, fill = 0.3 })
for _, x in ipairs({ 168, 189 }) do
  s:box(x, 177, 19, 20, { shape = "triangle", color = "#ffffff", angle = 180, fill = 0.9, mirror = true })
end
s:paddle(150, 281, 96, 14, "#8fd0ff")
s:ball({ { 206, 234 }, { 152, 268 }, { 56, 208 } }, "#8fd0ff")
return s.parts
