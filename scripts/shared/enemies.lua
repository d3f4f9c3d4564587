-- What the drifting enemies have in common. They float over the bricks.
local LOWEST = 0.64 -- of the field's height; a ball turned back from lower would leave no time to react

local enemies = {}

---Goes first in an enemy's art, to set it off from the bricks behind it.
---@type ArtPart
enemies.SHADOW = { shape = "round", size = 1.55, color = "#0a0c14", fill = 0.5, blur = 14 }

---@param ctx Ctx
---@return number y the lowest that an enemy's centre goes
function enemies.lowest(ctx)
  return LOWEST * ctx.height
end

---Takes away the enemy whose handler is running, for no points.
---@param ctx Ctx
function enemies.leave(ctx)
  local enemy = assert(ctx:actor())
  local color = ctx:definition(enemy.kind).color
  ctx:ring(enemy.x, enemy.y, 36, color)
  ctx:sparks({ x = enemy.x, y = enemy.y, count = 10, speed = 90, color = color })
  ctx:remove(enemy.id)
end

return enemies
