local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local ride = layer("ride")
  ride:disc(0, 0, 316, styles.BRASS, styles.HOLLOW, { stroke = 3 })
  ride:disc(0, 0, 196, styles.BRASS, styles.HOLLOW)
  ride:box(0, -79, 2, 158, styles.BRASS, { copies = 8 })
  ride:spike(0, -79, 60, 156, styles.IRON, { fill = 0, fill_to = 0.05, angle = 180, copies = 8 })
  layer("lamps"):disc(0, 0, 348, styles.WIRE, styles.HOLLOW)
end
