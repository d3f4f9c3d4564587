-- A big top, and bunting over a row of tents.
local Canvas = require("pictures.canvas")

local art, scenery = Canvas.new(100, 100), Canvas.new(1000, 100)
local FLAGS = { "#ffd84f", "#4fe0d8", "#ff78b8" }
art:box(58, 11, 12, 16, { shape = "triangle", angle = 90, color = FLAGS[1], fill = 1.1 })
art:box(50, 72, 72, 34, { color = "#fff0f4", fill = 0.8, fill_to = 0.45 })
art:box(28, 72, 11, 34, { fill = 0.8, fill_to = 0.45, mirror = true })
art:box(50, 36, 90, 42, { shape = "triangle", fill = 1.1, fill_to = 0.7 })
art:box(50, 36, 30, 42, { shape = "triangle", color = "#fff0f4", fill = 0.9 })
art:box(50, 76, 22, 26, { shape = "triangle", color = "#260a20" })
for n = 1, 20 do
  scenery:dot(160 + 41 * n, 8, 11, { shape = "triangle", angle = 180, color = FLAGS[n % 3 + 1], fill = 0.22 })
end
for x = 280, 920, 160 do
  scenery:box(x, 79, 110, 40, { shape = "triangle", fill = 0.09, fill_to = 0.03 })
end
return { art = art.parts, scenery = scenery.parts }
