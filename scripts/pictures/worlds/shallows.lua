-- A fish, and weed and bubbles under shafts of light.
local Canvas = require("pictures.canvas")

local art, scenery = Canvas.new(100, 100), Canvas.new(1000, 100)
art:box(20, 52, 40, 30, { shape = "triangle", angle = 90, color = "#ff8f7c", fill = 0.9 })
art:box(56, 30, 26, 22, { shape = "triangle", angle = -25, color = "#ff8f7c", fill = 0.9 })
art:box(58, 53, 62, 42, { shape = "round", fill = 1, fill_to = 0.35 })
art:line(50, 36, 50, 70, { color = "#ffffff", fill = 0.7, stroke = 5 })
art:dot(74, 48, 8, { color = "#04141c" })
art:dot(88, 20, 12, { fill = 0, rim = 0.9, stroke = 2 })
for n = 1, 8 do
  local x = 90 + 110 * n
  scenery:line(x, 98, x + (n % 3 - 1) * 9, 40 + n * 17 % 36, { fill = 0.03, fill_to = 0.1, stroke = 6 })
  scenery:dot(x + 32, 14 + n * 23 % 30, 6 + n % 3 * 3, { fill = 0, rim = 0.16 })
end
for x = 260, 900, 300 do
  scenery:box(x, 48, 70, 94, { shape = "triangle", glow = true, fill = 0.07, fill_to = 0 })
end
return { art = art.parts, scenery = scenery.parts }
