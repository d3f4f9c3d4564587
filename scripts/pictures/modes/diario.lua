-- A lozenge of small bricks, and the capsules that were hidden in it.
local Canvas = require("pictures.canvas")

local LOZENGE = { "....a....", "...aba...", "..abcba..", ".abc.cba.", "..ab.ba..", "...a.a..." }
local COLORS = { a = "#9fd8e8", b = "#ffd27a", c = "#ff8f7c" }

local s = Canvas.of_mode()
s:light(200, 110, 300, COLORS.a, 0.16)
for row, bricks in ipairs(LOZENGE) do
  s:bricks(20, 6 + 27 * row, { 40, 27 }, bricks, COLORS)
end
for _, capsule in ipairs({ { x = 82, y = 214, color = "#5cf2a5" }, { x = 318, y = 190, color = "#ff8fd8" } }) do
  local x, y, color = capsule.x, capsule.y, capsule.color
  s:line(x, y, x, y - 62, { color = color, glow = true, stroke = 26, fill = 0.3, fill_to = 0 })
  s:box(x, y, 54, 26, { shape = "round", color = color, fill = 0.7, fill_to = 0.3, rim = 1.4, stroke = 3 })
end
s:paddle(226, 278, 96, 15, COLORS.a)
s:ball({ { 202, 176 }, { 226, 264 } }, COLORS.a)
return s.parts
