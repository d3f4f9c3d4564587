-- The lighthouse of the mode's first level.
local Canvas = require("pictures.canvas")

local TOWER = { "rr", "ww", "rrr", "www", "rrrr", "gggggg" }
local COLORS = { r = "#ff5c68", w = "#e8f0ff", g = "#7080a8", b = "#3f8cff", c = "#58c4ff" }
local BRICK = { 34, 25 }
local LAMP = "#ffe890"

local s = Canvas.of_mode()
local beam = { shape = "triangle", color = LAMP, angle = 90, glow = true, fill = 0.7, fill_to = 0, mirror = true }
s:box(104, 72, 84, 190, beam)
s:light(200, 72, 170, LAMP, 0.7)
s:box(200, 34, 76, 34, { shape = "triangle", color = COLORS.r, fill = 1, fill_to = 0.5 })
s:box(200, 72, 46, 38, { color = LAMP, corner = 6, fill = 1.5, pulse = 0.3 })
for row, bricks in ipairs(TOWER) do
  s:bricks(200 - #bricks * BRICK[1] / 2, 81 + BRICK[2] * row, BRICK, bricks, COLORS)
end
s:bricks(13, 256, BRICK, "cc.cbcbc.cc", COLORS)
s:bricks(30, 281, BRICK, "b.bb.b.bbb", COLORS)
s:ball({ { 300, 178 }, { 350, 236 }, { 394, 186 } }, "#9fd8ff")
return s.parts
