-- The shots that perks fire.
local perk = require("gauntlet.perk")

local darts = {}

local MAX_SHOTS = 36 -- More than this would hide the ball.
local SPEED = 760

---@param ctx Ctx
---@param from { x: number, y: number }
---@param angles number[]
---@param color string
function darts.fire(ctx, from, angles, color)
  local count = math.min(#angles, MAX_SHOTS - #ctx:all_shots())
  for place = 1, count do
    ctx:fire({ x = from.x, y = from.y, angle = angles[place], speed = SPEED, radius = 3, color = color })
  end
  if count > 0 then
    ctx:sound("perk_shot", { x = from.x, pitch = 1 - math.min(count, 8) })
  end
end

--- Fires darts upwards, evenly spread.
---@param ctx Ctx
---@param from { x: number, y: number }
---@param count integer
---@param gap number degrees from one to the next
---@param color string
function darts.fan(ctx, from, count, gap, color)
  local angles = {}
  for place = 1, count do
    angles[place] = gap * (place - (count + 1) / 2)
  end
  darts.fire(ctx, from, angles, color)
end

---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return number degrees
function darts.angle(from, to)
  return math.deg(math.atan(to.x - from.x, from.y - to.y))
end

--- Fires one dart at each of the nearest things that must go.
---@param ctx Ctx
---@param from { x: number, y: number }
---@param count integer
---@param color string
function darts.aim(ctx, from, count, color)
  local angles = {}
  for place, target in ipairs(perk.nearest(ctx, from, count)) do
    angles[place] = darts.angle(from, target)
  end
  darts.fire(ctx, from, angles, color)
end

return darts
