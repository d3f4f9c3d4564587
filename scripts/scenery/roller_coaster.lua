local styles = require("scenery.styles")

---@param layer NewLayer
return function(layer)
  local art = layer()
  local tops = { 226, 141, 96, 119, 175, 230, 250, 228, 174, 150, 171, 223, 258 } -- the track's y at each post
  for post, top in ipairs(tops) do
    local x = 12 + 36 * post
    art:path({ x, top, x, 298 }, 2, 2, styles.IRON)
    for y = 278, math.max(top, tops[post + 1] or 278) + 36, -36 do
      art:path({ x, y, x + 36, y - 36 }, 1, 1, styles.IRON)
      art:path({ x, y - 36, x + 36, y }, 1, 1, styles.IRON)
    end
  end
  art:path({ 24, 298, 504, 298 }, 2, 2, styles.IRON)
  art:disc(266, 436, 232, styles.WIRE, styles.HOLLOW, { stroke = 2 })
  art:path({ 150, 436, 120, 584, 412, 584, 382, 436 }, 2.5, 2.5, styles.IRON)
end
