-- One ball that has become a whirl of them.
local Canvas = require("pictures.canvas")

local RINGS, ARMS = 14, 12
local COLORS = { "#ffffff", "#bfe8ff", "#6fd0ff", "#7f9cff", "#c88cff", "#ff8fd8", "#ffb070" } -- from the middle

local s = Canvas.of_mode()
s:light(200, 150, 330, "#7f70ff", 0.36)
for ring = 1, RINGS do
  local radius, angle = 22 + 8.4 * ring, 0.105 * ring
  local ball = { color = COLORS[(ring + 1) // 2], fill = 1.1, copies = ARMS, orbit = -9 }
  s:dot(200 + radius * math.cos(angle), 150 + radius * math.sin(angle), 5 + 0.55 * ring, ball)
end
s:light(200, 150, 110, "#bfe8ff", 0.9)
s:dot(200, 150, 30, { color = "#ffffff", fill = 1.6 })
return s.parts
