-- A hand of three perks, and coins to spend.
local Canvas = require("pictures.canvas")

local GREEN, ORANGE, VIOLET, GOLD = "#5cf2a5", "#ff9450", "#d59cff", "#ffd84f"

local s = Canvas.of_mode()

local function card(x, y, angle, color)
  s:box(x, y, 128, 186, { color = color, angle = angle, corner = 14, fill = 0.13, fill_to = 0.02, rim = 1, stroke = 4 })
end

s:light(200, 140, 320, ORANGE, 0.2)
card(98, 164, -16, GREEN)
s:box(80, 142, 56, 44, { color = GREEN, angle = -16, corner = 1, fill = 1, fill_to = 0.7 })
s:box(91.6, 182.6, 55, 42, { shape = "triangle", color = GREEN, angle = 164, fill = 0.4, fill_to = 0.7 })
card(302, 164, 16, VIOLET)
for _, ball in ipairs({ { 322, 130 }, { 298, 168 }, { 334, 174 } }) do
  s:dot(ball[1], ball[2], 29, { color = VIOLET, fill = 1.2, fill_to = 0.6 })
end
card(200, 132, 0, ORANGE)
s:light(200, 112, 130, ORANGE, 0.6)
for _, angle in ipairs({ 0, 45, 90, 135 }) do
  s:box(200, 112, 20, angle % 90 == 0 and 104 or 78, { shape = "diamond", color = ORANGE, angle = angle, fill = 1.1 })
end
s:dot(200, 112, 30, { color = "#ffffff", fill = 1.3 })
s:line(164, 184, 236, 184, { color = ORANGE, fill = 0.9, stroke = 7 })
s:line(176, 202, 224, 202, { color = ORANGE, fill = 0.35, stroke = 6 })
for _, x in ipairs({ 168, 232, 200 }) do
  s:dot(x, x == 200 and 266 or 260, 40, { color = GOLD, fill = 0.9, fill_to = 0.35, rim = 1.3, stroke = 3 })
end
s:dot(200, 266, 19, { shape = "diamond", color = "#fff4c0", fill = 1.1 })
return s.parts
