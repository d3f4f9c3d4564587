-- A calendar whose days are bricks, with the sun behind it. The ball is heading for today.
local Canvas = require("pictures.canvas")

local DAYS = { "...oo", "ooo*-", "-----", "---.." }
local COLORS = { o = "#5cf2a5", ["*"] = "#ffd84f", ["-"] = "#42548c" }
local SUN, RED = "#ffc850", "#ff6680"

local s = Canvas.of_mode()
s:light(316, 78, 230, SUN, 0.4)
for _, angle in ipairs({ 0, 30, 60, 90, 120, 150 }) do
  s:box(316, 78, 12, 144, { shape = "diamond", color = SUN, angle = angle, spin = 6, fill = 0.8 })
end
s:dot(316, 78, 84, { color = SUN, fill = 1.3, fill_to = 0.8 })
s:box(180, 166, 256, 216, { color = "#8fb0ff", corner = 18, fill = 0.05, fill_to = 0.015, rim = 0.8, stroke = 3.5 })
s:box(180, 85, 244, 42, { color = RED, corner = 12, fill = 0.9, fill_to = 0.5 })
for _, x in ipairs({ 112, 248 }) do
  s:line(x, 40, x, 82, { color = "#ffffff", fill = 0.9, stroke = 12 })
end
s:light(225, 170, 110, SUN, 0.5)
for week, days in ipairs(DAYS) do
  s:bricks(67, 98 + 36 * week, { 45, 34 }, days, COLORS)
end
s:ball({ { 262, 208 }, { 330, 282 }, { 390, 218 } }, SUN)
return s.parts
