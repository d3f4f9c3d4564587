-- An eclipse, and crystals adrift among stars.
local Canvas = require("pictures.canvas")

local art, scenery = Canvas.new(100, 100), Canvas.new(1000, 100)
art:light(50, 50, 110, "#c88cff", 0.8)
art:box(50, 8, 9, 18, { shape = "diamond", fill = 1, copies = 8, orbit = -6 })
art:dot(50, 50, 60, { color = "#f0dcff", fill = 1.3 })
art:dot(53, 52, 54, { color = "#100620" })
for n = 1, 9 do
  local x = 110 + 94 * n
  scenery:dot(x, 30 + n * 31 % 46, 20 + n * 13 % 22, { shape = "diamond", angle = 20 * n, fill = 0.11, fill_to = 0.03 })
  scenery:dot(x + 40, 10 + n * 47 % 80, 4, { shape = "diamond", color = "#ffffff", fill = 0.5, pulse = n / 20 })
end
return { art = art.parts, scenery = scenery.parts }
