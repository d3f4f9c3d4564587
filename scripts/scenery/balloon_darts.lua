local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local board = layer("board")
  board:disc(0, 0, 296, styles.BRASS, styles.HOLLOW, { stroke = 3 })
  for _, diameter in ipairs({ 224, 144, 76 }) do
    board:disc(0, 0, diameter, styles.WIRE, styles.HOLLOW)
  end
  board:box(0, -92, 1.2, 108, styles.WIRE, { copies = 16 })
  for bunch = 1, 2 do
    local strings = layer("bunch_" .. bunch)
    for _, x in ipairs({ -45, -28, 0, 28, 45 }) do
      strings:path({ x, 22, 0, 96 }, 1, 1, styles.WIRE)
    end
  end
end
