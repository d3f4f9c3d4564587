-- Two walls, two paddles, and a rally between them.
local Canvas = require("pictures.canvas")

local BLUE, ORANGE = "#58c4ff", "#ff9450"
local WALLS = { "bb.........oo", "bb.........oo", "b...........o", "bb..........o", "bb.........oo" }

local s = Canvas.of_mode()
s:light(50, 150, 280, BLUE, 0.24)
s:light(350, 150, 280, ORANGE, 0.24)
for row, bricks in ipairs(WALLS) do
  s:bricks(5, 50 * row, { 30, 46 }, bricks, { b = BLUE, o = ORANGE })
end
for dash = 0, 5 do
  s:line(200, 24 + 45 * dash, 200, 50 + 45 * dash, { color = "#9db8f0", fill = 0.22, stroke = 4 })
end
s:paddle(96, 190, 16, 96, BLUE)
s:paddle(304, 96, 16, 96, ORANGE)
s:ball({ { 280, 178 }, { 208, 278 }, { 110, 180 }, { 200, 24 }, { 290, 100 } }, "#bfe4ff")
return s.parts
