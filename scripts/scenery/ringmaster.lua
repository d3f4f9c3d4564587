local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local art = layer()
  art:disc(400, 300, 504, styles.BRASS, styles.HOLLOW, { rim = 0.07 })
  for _, side in ipairs({ -1, 1 }) do -- Two spotlights cross on the ring.
    art:spike(400 + 90 * side, 280, 190, 440, styles.WIRE, { fill = 0.035, fill_to = 0, angle = 24 * side, blur = 14 })
  end
end
