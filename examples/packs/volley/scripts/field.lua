-- The measurements that the other scripts share.
local field = { CELL = 64, COLUMNS = 7, WIDTH = 448, HEIGHT = 704, STAGES = 5 }

field.DANGER_Y = 9 * field.CELL -- a brick that crosses this line costs a life
field.LAUNCHER_Y = 672
field.WIDEST_AIM = 79 -- degrees from straight up

--- Follows a ball from rebound to rebound, until it comes down or has made that many.
---@param ctx Ctx
---@param from Cast
---@param rebounds integer
---@return CastHit[]
function field.trace(ctx, from, rebounds)
  local hits = {}
  for count = 1, rebounds do
    local hit = ctx:cast(from)
    if not hit then
      break
    end
    hits[count], from = hit, { x = hit.x, y = hit.y, angle = hit.rebound }
  end
  return hits
end

--- Returns the point that is `distance` from a place, at an angle.
---@param x number
---@param y number
---@param angle number
---@param distance number
---@return number x
---@return number y
function field.towards(x, y, angle, distance)
  return x + distance * math.sin(math.rad(angle)), y - distance * math.cos(math.rad(angle))
end

return field
