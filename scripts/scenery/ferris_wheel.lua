local styles = require("scenery.styles")

local FOOT = 470 -- the y at which the legs end

---@param layer NewLayer
return function(layer)
  local frame = layer()
  for _, stand in ipairs({ { 400, 212, 120, 5 }, { 100, 300, 46, 3 }, { 700, 300, 46, 3 } }) do
    local x, y, spread, stroke = table.unpack(stand)
    for _, side in ipairs({ -1, 1 }) do -- The legs fade out, so that they leave the ball's way down clear.
      local length, angle = math.sqrt(spread ^ 2 + (FOOT - y) ^ 2), -side * math.deg(math.atan(spread, FOOT - y))
      local leg = { fill = 0.16, fill_to = 0, angle = angle }
      frame:box(x + side * spread / 2, (y + FOOT) / 2, stroke, length, styles.IRON, leg)
    end
  end
  for name, wheel in pairs({ wheel = { 172, 10 }, left_wheel = { 54, 10 }, right_wheel = { 54, 10 } }) do
    local art, radius = layer(name), wheel[1]
    art:box(0, -radius / 2, 2, radius, styles.WIRE, { copies = wheel[2] })
    art:disc(0, 0, 2 * radius, styles.WIRE, styles.HOLLOW)
    art:disc(0, 0, 1.21 * radius, styles.BRASS, styles.HOLLOW)
  end
end
