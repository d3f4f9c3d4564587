-- An anvil with a hot brick on it, and chimneys and embers.
local Canvas = require("pictures.canvas")

local art, scenery = Canvas.new(100, 100), Canvas.new(1000, 100)
art:light(52, 32, 80, "#ff9450", 0.6)
art:box(55, 30, 38, 17, { color = "#ffc060", corner = 3, fill = 1.4, fill_to = 0.8 })
art:box(15, 48, 16, 26, { shape = "triangle", angle = -90, color = "#b8a8b0", fill = 0.6 })
art:box(58, 49, 62, 18, { color = "#b8a8b0", corner = 3, fill = 0.8, fill_to = 0.45 })
art:box(54, 67, 24, 20, { color = "#b8a8b0", fill = 0.3 })
art:box(54, 82, 54, 12, { color = "#b8a8b0", corner = 4, fill = 0.5, fill_to = 0.3 })
art:dot(26, 18, 6, { shape = "diamond", fill = 1.4, mirror = true })
for n = 1, 8 do
  local x, height = 95 + 108 * n, 34 + n * 29 % 44
  scenery:box(x, 100 - height / 2, 14, height, { fill = 0.075, fill_to = 0.03 })
  scenery:box(x + 30, 89, 46, 22, { fill = 0.05, fill_to = 0.03 })
  scenery:dot(x + 8, 88 - height, 4, { fill = 0.6, pulse = 0.2 + n / 20 })
end
return { art = art.parts, scenery = scenery.parts }
