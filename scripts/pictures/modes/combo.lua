-- A ball that has got among the bricks, and what its next one is worth.
local Canvas = require("pictures.canvas")

local WALL = { "rrrrrrr", "oo.o.oo", "y.....y", "gg...gg" }
local COLORS = { r = "#d07277", o = "#dfa067", y = "#e5c07b", g = "#a1c181" }

local s = Canvas.of_mode()
s:light(200, 190, 280, "#74ade8", 0.16)
for row, bricks in ipairs(WALL) do
  s:bricks(18, 6 + 30 * row, { 52, 30 }, bricks, COLORS)
end
s:ball({ { 262, 104 }, { 250, 58 }, { 200, 128 }, { 148, 58 }, { 84, 104 } }, "#9fd0ff")
s:dot(88, 226, 48, { text = "×2", color = "#74ade8", fill = 0.5 })
s:dot(172, 220, 66, { text = "×4", color = "#a1c181", fill = 0.8 })
s:dot(296, 210, 104, { text = "×8", color = "#ffd84f", fill = 1.2, fill_to = 0.7 })
return s.parts
