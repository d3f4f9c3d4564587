local styles = require("scenery.styles")

local BELOW_CARS, GROUND = 29, 598

---@param layer NewLayer
---@param ctx Ctx
return function(layer, ctx)
  local path = ctx:group("first_car") and ctx:group_path("first_car")
  local route, rail, posts = path and path.points or {}, {}, layer()
  for index, point in ipairs(route) do
    local before, after = route[math.max(index - 1, 1)], route[math.min(index + 1, #route)]
    local dx, dy = after[1] - before[1], after[2] - before[2]
    local scale = BELOW_CARS / math.max(math.sqrt(dx * dx + dy * dy), 1)
    local x, y = point[1] - dy * scale, point[2] + dx * scale
    rail[2 * index - 1], rail[2 * index] = x, y
    if dx > 0 and index % 2 == 0 then -- The top of the loop needs no posts.
      posts:path({ x, y, x, GROUND }, 1.6, 1.6, styles.IRON, { fill = 0.07 })
    end
  end
  layer():path(rail, 3, 3, styles.IRON, { glow = false, fill = 0.16 })
end
