-- Bricks and actors alike, for whatever strikes them from afar.

---@class Target
---@field id integer
---@field x number
---@field y number
---@field is_actor boolean

-- A picture can have more bricks than a script has time to read.
local targets = { MOST_BRICKS = 1000 }

---All that must go before the level is cleared, and can be hurt just now.
---@param ctx Ctx
---@return Target[]
function targets.all(ctx)
  local found = {}
  for _, brick in ipairs(ctx:all_bricks(nil, targets.MOST_BRICKS)) do
    if brick.required and brick.hits_left then
      found[#found + 1] = { id = brick.id, x = brick.x, y = brick.y, is_actor = false }
    end
  end
  for _, actor in ipairs(ctx:all_actors()) do
    if actor.required and actor.hits_left and not actor.shielded then
      found[#found + 1] = { id = actor.id, x = actor.x, y = actor.y, is_actor = true }
    end
  end
  return found
end

---Hits a target with lightning from a place.
---@param ctx Ctx
---@param from { x: number, y: number }
---@param target Target
---@param hits integer
---@param color string?
function targets.zap(ctx, from, target, hits, color)
  ctx:beam({ x = from.x, y = from.y, to_x = target.x, to_y = target.y, jagged = true, color = color, seconds = 0.4 })
  ctx:sound("zap", { x = target.x })
  if target.is_actor then
    ctx:damage_actor(target.id, hits)
  else
    ctx:damage_brick(target.id, hits)
  end
end

return targets
