local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local table_top = layer()
  table_top:halo(400, 236, 400, "#2fd890", 0.035)
  for _, diameter in ipairs({ 314, 374 }) do
    table_top:disc(400, 236, diameter, styles.BRASS, styles.HOLLOW, { stroke = 2.5 })
  end
  local wheel = layer("wheel")
  wheel:diamond(0, -172, 10, styles.BRASS, { fill = 0.25, copies = 10 })
  wheel:box(0, -117, 1.2, 66, styles.WIRE, { copies = 20 })
  wheel:disc(0, 0, 164, styles.BRASS, styles.HOLLOW)
end
