local STEPS, SPIN = 6, 110

local arms = { { shape = "triangle", y = -0.59, size = 0.18, fill = 1.5, copies = 3, orbit = SPIN } }
local from = { 0, 0 }
for step = 1, STEPS do
  local radius, angle = 0.48 * step / STEPS, math.rad(28 * step)
  local to = { radius * math.cos(angle), radius * math.sin(angle) }
  local fill = 0.5 + step / STEPS
  arms[#arms + 1] = { shape = "line", x = from[1], y = from[2], to = to, fill = fill, copies = 3, orbit = SPIN }
  from = to
end

require("shared.bricks.portals").declare("portal_c", {
  name = "Spiral portal",
  description = "A ball that enters comes out of the next spiral portal, flying the same way.",
  color = "#ff6fd8",
  pattern = arms,
})
