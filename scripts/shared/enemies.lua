-- Helpers that the drifting enemies share. Enemies float over the bricks and do not collide with them.
-- Enemies stay above this fraction of the field's height. If a ball bounced off one any lower, the player would have
-- no time to react.
local LOWEST = 0.64

local enemies = {}

--- Put this first in an enemy's art, so that the enemy stands out from the bricks behind it.
---@type ArtPart
enemies.SHADOW = { shape = "round", size = 1.55, color = "#0a0c14", fill = 0.5, blur = 14 }

---@param ctx Ctx
---@return number y the lowest that an enemy's centre goes
function enemies.lowest(ctx)
  return LOWEST * ctx.height
end

--- Removes the enemy whose handler is running. The player gets no points for it.
---@param ctx Ctx
function enemies.leave(ctx)
  local enemy = assert(ctx:actor())
  local color = ctx:definition(enemy.kind).color
  ctx:ring(enemy.x, enemy.y, 36, color)
  ctx:sparks({ x = enemy.x, y = enemy.y, count = 10, speed = 90, color = color })
  ctx:remove(enemy.id)
end

return enemies
