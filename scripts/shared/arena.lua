-- Where things are in a field of any outline, as seen from its first goal.
local Sketch = require("shared.boss.sketch")

local arena = {}

--- The middle of the goal, with the `angle` that leads from there into the field.
---@param ctx Ctx
---@return PaddlePoint
function arena.goal(ctx)
  local outline = ctx:outline()
  local goal = outline and outline.goals[1]
  if not (outline and goal) then
    return { x = ctx.width / 2, y = ctx.height, angle = 0 }
  end
  return { x = goal.x, y = goal.y, angle = arena.bearing(goal, outline) }
end

--- The direction from one point to another, in degrees clockwise from straight up.
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return number
function arena.bearing(from, to)
  return math.deg(math.atan(to.x - from.x, from.y - to.y))
end

--- Whether a point is inside the outline, and at least `margin` from its edge.
---@param outline Outline
---@param point { x: number, y: number }
---@param margin number
---@return boolean
local function holds(outline, point, margin)
  if outline.shape == "circle" then
    return math.sqrt((point.x - outline.x) ^ 2 + (point.y - outline.y) ^ 2) <= outline.radius - margin
  end
  for index, from in ipairs(outline.points) do
    local to = outline.points[index % #outline.points + 1]
    local dx, dy = to[1] - from[1], to[2] - from[2]
    local inwards = dx * (outline.y - from[2]) - dy * (outline.x - from[1]) > 0 and 1 or -1
    if inwards * (dx * (point.y - from[2]) - dy * (point.x - from[1])) < margin * math.sqrt(dx * dx + dy * dy) then
      return false
    end
  end
  return true
end

--- A point that is `margin` inside the wall that is furthest from the goal.
---@param ctx Ctx
---@param outline Outline
---@param across number where along that wall, from -1 at the left to 1 at the right as seen from the goal
---@param margin number
---@return Point
function arena.far_wall(ctx, outline, across, margin)
  local dx, dy = Sketch.polar(margin / 2, arena.goal(ctx).angle + 45 * across)
  local point = { x = outline.x, y = outline.y }
  while holds(outline, { x = point.x + dx, y = point.y + dy }, margin) do
    point.x, point.y = point.x + dx, point.y + dy
  end
  return point
end

return arena
