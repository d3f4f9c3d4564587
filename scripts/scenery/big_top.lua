local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local art = layer()
  art:spike(400, 296, 150, 130, styles.BRASS, { fill = 0, fill_to = 0.06, blur = 24 })
  art:path({ 400, 72, 400, 26 }, 2.5, 2.5, styles.BRASS)
  art:spike(419, 37, 20, 36, styles.IRON, { angle = 90, fill = 0.3 })
  for _, side in ipairs({ -1, 1 }) do
    art:path({ 400, 44, 400 + 62 * side, 72, 400 + 398 * side, 226 }, 1.2, 1.2, styles.WIRE)
    local swag = { 222, 221, 262, 262, 296, 284, 330, 292, 364, 286, 398, 266 }
    for index = 1, #swag, 2 do
      swag[index] = 400 + side * swag[index]
    end
    art:path(swag, 1.2, 1.2, styles.WIRE)
  end
end
