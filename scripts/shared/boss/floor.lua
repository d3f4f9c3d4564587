-- The floor that a boss attacks: the bottom of a plain field, or the arc at the bottom of a round one.
-- A place is a distance along the paddles' track. In a plain field it is the x, and on an arc it is still half of the
-- field's width in the middle.
local floor = {}

---@param ctx Ctx
---@return Outline? outline nil unless the paddles run round it
---@return number radius of the paddles' faces
local function round_floor(ctx)
  local paddle = ctx:paddle()
  local outline = paddle.track == "arc" and ctx:outline() or nil
  return outline, outline and math.sqrt((paddle.x - outline.x) ^ 2 + (paddle.y - outline.y) ^ 2) or 0
end

---@param ctx Ctx
---@param point { x: number, y: number } a point on the track
---@return number place
function floor.place_of(ctx, point)
  local outline, radius = round_floor(ctx)
  return outline and ctx.width / 2 + radius * math.atan(point.x - outline.x, point.y - outline.y) or point.x
end

--- The places at the two ends of the floor, over all the seats.
---@param ctx Ctx
---@return number left
---@return number right
function floor.ends(ctx)
  if not round_floor(ctx) then
    return 0, ctx.width
  end
  local left, right = math.huge, -math.huge
  for seat = 1, ctx.seat_count do
    local from, to = table.unpack(ctx:track_ends(seat))
    left, right = math.min(left, floor.place_of(ctx, from)), math.max(right, floor.place_of(ctx, to))
  end
  return left, right
end

--- The point at a place, with the way that the floor faces there.
---@param ctx Ctx
---@param place number
---@param height number? how far it is above the edge of the field. If left out, it is level with the paddle's face
---@return PaddlePoint
function floor.point(ctx, place, height)
  local outline, radius = round_floor(ctx)
  if not outline then
    return { x = place, y = height and ctx.height - height or ctx:paddle().y, angle = 0 }
  end
  local turn, out = (place - ctx.width / 2) / radius, height and outline.radius - height or radius
  return { x = outline.x + out * math.sin(turn), y = outline.y + out * math.cos(turn), angle = -math.deg(turn) }
end

return floor
