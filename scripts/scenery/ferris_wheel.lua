local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local frame = layer()
  for _, stand in ipairs({ { 400, 212, 120, 5 }, { 100, 300, 46, 3 }, { 700, 300, 46, 3 } }) do
    local x, y, spread, stroke = table.unpack(stand)
    frame:path({ x - spread, 430, x, y, x + spread, 430 }, stroke, stroke, styles.IRON)
    frame:path({ x - spread - 16, 430, x + spread + 16, 430 }, stroke, stroke, styles.IRON)
  end
  for name, wheel in pairs({ wheel = { 172, 10 }, left_wheel = { 54, 10 }, right_wheel = { 54, 10 } }) do
    local art, radius = layer(name), wheel[1]
    art:box(0, -radius / 2, 2, radius, styles.WIRE, { copies = wheel[2] })
    art:disc(0, 0, 2 * radius, styles.WIRE, styles.HOLLOW)
    art:disc(0, 0, 1.21 * radius, styles.BRASS, styles.HOLLOW)
  end
end
