-- A beam that runs both ways from a broken brick, one cell at a time.
local beams = {}

local HITS = 2
local SPEED = 1100 -- units a second
local WIDTH = 7
local COLOR = "#ff9a30"

---@class BeamFront
---@field column integer the cell that it has reached
---@field row integer
---@field across integer the columns that it moves in each step
---@field down integer the rows that it moves in each step
---@field offset Point? how far it runs from the cells' centres, if its brick held no cell
---@field struck integer[] the actors and free bricks already hit, so that one that spans many cells is hit only once

---@param list integer[]
---@param wanted integer
---@return boolean
local function contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

---@param ctx Ctx
---@param front BeamFront
---@param from Point
---@param to Point
---@return boolean stopped whether a steel actor stopped the beam
local function strike_actors(ctx, front, from, to)
  local x, y = (from.x + to.x) / 2, (from.y + to.y) / 2
  local width, height = math.abs(to.x - from.x), math.abs(to.y - from.y)
  for _, actor in ipairs(ctx:actors_in({ x = x, y = y, width = width, height = height })) do
    if not contains(front.struck, actor.id) then
      local kind = ctx:definition(actor.kind)
      if kind.data and kind.data.steel then
        return true
      elseif actor.hits_left and kind.contact ~= "ignore" then
        front.struck[#front.struck + 1] = actor.id
        ctx:damage_actor(actor.id, HITS)
      end
    end
  end
  return false
end

--- Strikes the bricks that hold no cell.
---@param ctx Ctx
---@param front BeamFront
---@param from Point
---@param to Point
---@return boolean stopped whether an unbreakable brick stopped the beam
local function strike_free_bricks(ctx, front, from, to)
  local width, height = math.abs(to.x - from.x), math.abs(to.y - from.y)
  local area = { x = (from.x + to.x) / 2, y = (from.y + to.y) / 2, width = width, height = height, radius = WIDTH / 2 }
  local met = {}
  for _, brick in ipairs(ctx:bricks_in(area)) do
    if brick.free and not contains(front.struck, brick.id) then
      ---@cast brick table
      brick.along = brick.x * front.across + brick.y * front.down
      met[#met + 1] = brick
    end
  end
  table.sort(met, function(a, b)
    return a.along < b.along
  end)
  for _, brick in ipairs(met) do
    if not brick.hits_left then
      return true
    end
    front.struck[#front.struck + 1] = brick.id
    ctx:damage_brick(brick.id, HITS)
  end
  return false
end

---@param ctx Ctx
---@param front BeamFront
---@return Point
local function place_of(ctx, front)
  local center, offset = ctx:cell_center(front.column, front.row), front.offset
  return offset and { x = center.x + offset.x, y = center.y + offset.y } or center
end

---@param ctx Ctx
---@param front BeamFront
local function advance(ctx, front)
  local from = place_of(ctx, front)
  front.column, front.row = front.column + front.across, front.row + front.down
  local to, brick = place_of(ctx, front), ctx:brick_at(front.column, front.row)
  brick = brick and not brick.free and brick or nil
  local outside = to.x < 0 or to.x > ctx.width or to.y < 0 or to.y > ctx:paddle().y
  local stopped = strike_actors(ctx, front, from, to)
    or strike_free_bricks(ctx, front, from, to)
    or outside
    or (brick and not brick.hits_left)
  local x, y = to.x, to.y
  if stopped then
    x, y = (from.x + x) / 2, (from.y + y) / 2
    ctx:sparks({ x = x, y = y, count = 10, color = COLOR })
  else
    if brick then
      ctx:damage_brick(brick.id, HITS)
    end
    ctx:after((math.abs(x - from.x) + math.abs(y - from.y)) / SPEED, "advance", front, "level")
  end
  ctx:beam({ x = from.x, y = from.y, to_x = x, to_y = y, width = WIDTH, seconds = 0.4, color = COLOR })
end

beams.timers = { advance = advance }

--- Fires a beam both ways from a broken brick. The calling definition must use `beams.timers` as its `timers`.
---@param ctx Ctx
---@param event BrickBrokenEvent
---@param across integer
---@param down integer
function beams.fire(ctx, event, across, down)
  local center = event.free and ctx:cell_center(event.column, event.row)
  for sign = -1, 1, 2 do
    local front = { column = event.column, row = event.row, across = sign * across, down = sign * down, struck = {} }
    front.offset = center and { x = event.x - center.x, y = event.y - center.y }
    ctx:after(0.06, "advance", front, "level")
  end
  ctx:ring(event.x, event.y, 34, COLOR)
  event.shake = math.max(event.shake, 4)
end

return beams
