-- A clock in a gear, and wheels that turn.
local Canvas = require("pictures.canvas")

local art, scenery = Canvas.new(100, 100), Canvas.new(1000, 100)
art:dot(50, 10, 15, { shape = "box", corner = 3, fill = 0.7, copies = 10, orbit = 12 })
art:dot(50, 50, 74, { fill = 0.08, rim = 1, stroke = 9 })
art:line(50, 50, 50, 27, { color = "#ffffff", fill = 1, stroke = 5 })
art:line(50, 50, 65, 58, { color = "#ffffff", fill = 1, stroke = 5 })
for n = 1, 5 do
  local x, size = 100 + 165 * n, 46 + n * 17 % 28
  local y, spin = n % 2 == 0 and 58 or 42, n % 2 == 0 and 8 or -8
  for angle = 0, 60, 30 do
    scenery:dot(x, y, 0.82 * size, { shape = "box", corner = 3, angle = angle, spin = spin, fill = 0.04 })
  end
  scenery:dot(x, y, 0.55 * size, { color = "#101c38", fill = 1.2 })
end
return { art = art.parts, scenery = scenery.parts }
