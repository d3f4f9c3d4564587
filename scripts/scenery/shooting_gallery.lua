local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local booth = layer()
  booth:box(400, 218, 556, 320, styles.IRON, { color = "#5f8cff", fill = 0.022, fill_to = 0 })
  for row, ducks in ipairs({ { 6, 78 }, { 5, 86 }, { 4, 94 } }) do
    local y, count, pitch = 44 + 96 * row, ducks[1], ducks[2]
    booth:path({ 126, y, 674, y }, 2, 2, styles.BRASS)
    local sticks = layer("ducks_" .. row)
    for duck = 1, count do
      sticks:box(pitch * (duck - (count + 1) / 2), 22, 3, 20, styles.BRASS)
    end
  end
  for _, x in ipairs({ 64, 736 }) do
    booth:path({ x, 56, x, 290 }, 1.5, 1.5, styles.WIRE)
  end
end
