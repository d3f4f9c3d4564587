-- A mountain with a course of bricks for each world, and a ball that breaks its way towards the flag.
local Canvas = require("pictures.canvas")
local worlds = require("shared.worlds")

local COURSES = { "xxxxx..x", "xxxx..x", "xxx.xx", "xxxx", "xxx", "xx" } -- from the bottom
local BRICK = { 44, 25 }
local GOLD = "#ffd84f"

local s = Canvas.of_mode()
s:light(200, 100, 300, "#4fe0d8", 0.16)
for number, course in ipairs(COURSES) do
  local color = worlds.all[math.min(number, #worlds.all)].accent
  s:bricks(200 - #course * BRICK[1] / 2, 226 - number * BRICK[2], BRICK, course, { x = color })
end
s:line(200, 62, 200, 14, { color = "#ffffff", fill = 0.9, stroke = 4 })
s:box(221, 29, 28, 38, { shape = "triangle", angle = 90, color = GOLD, fill = 1.1, fill_to = 0.7 })
for _, shard in ipairs({ { 262, 152, 25 }, { 292, 184, -35 }, { 246, 196, 60 }, { 318, 218, 15 } }) do
  s:box(shard[1], shard[2] + 12, 13, 8, { color = "#ffb070", fill = 1, angle = shard[3], corner = 2 })
end
s:paddle(318, 279, 100, 15, "#4fe0d8")
s:ball({ { 240, 168 }, { 322, 264 }, { 392, 182 } }, "#7ff0e8")
return s.parts
