local Sketch = require("shared.boss.sketch")
local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local art = layer()
  for ring = 1, 3 do
    art:disc(400, 193, 20 + 110 * ring, styles.IRON, styles.HOLLOW, { rim = 0.06 })
  end
  for _, side in ipairs({ -1, 1 }) do -- Arrows show the way up each side.
    for step = 0, 4 do
      local x, y = Sketch.polar(1, side * (100 - 13 * step))
      local style = { angle = -side * math.max(13 * step - 10, 0), fill = 0.3, pulse = 0.8 }
      art:spike(400 + 320 * x, 260 + 232 * y, 14, 14, styles.BRASS, style)
    end
  end
  layer("jackpot"):spike(0, -90, 44, 180, styles.BRASS, { fill = 0.07, fill_to = 0, angle = 180, copies = 8 })
end
