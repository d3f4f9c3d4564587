-- A tree in fruit, and a line of firs with fireflies.
local Canvas = require("pictures.canvas")

local art, scenery = Canvas.new(100, 100), Canvas.new(1000, 100)
art:box(50, 76, 12, 34, { color = "#c08850", corner = 3, fill = 0.6, fill_to = 0.3 })
art:dot(31, 50, 40, { fill = 0.6, fill_to = 0.2, mirror = true })
art:dot(50, 35, 52, { fill = 0.95, fill_to = 0.35 })
art:dot(31, 52, 9, { color = "#ff6680", fill = 1.1, mirror = true })
art:dot(54, 28, 9, { color = "#ff6680", fill = 1.1 })
for n = 1, 13 do
  local x, size = 130 + 63 * n, 38 + n * 23 % 34
  scenery:dot(x, 99 - size / 2, size, { shape = "triangle", fill = 0.08, fill_to = 0.02 })
  if n % 3 == 0 then
    scenery:dot(x + 30, 12 + n * 7 % 20, 4, { color = "#f0ff90", fill = 0.6, pulse = 0.3 })
  end
end
return { art = art.parts, scenery = scenery.parts }
