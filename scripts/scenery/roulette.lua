local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local table_top = layer()
  table_top:halo(400, 226, 400, "#2fd890", 0.035)
  for _, diameter in ipairs({ 310, 378 }) do
    table_top:disc(400, 226, diameter, styles.BRASS, styles.HOLLOW, { stroke = 2.5 })
  end
  local wheel = layer("wheel")
  wheel:box(0, -117, 1.2, 66, styles.WIRE, { copies = 20 })
  wheel:disc(0, 0, 164, styles.BRASS, styles.HOLLOW)
end
