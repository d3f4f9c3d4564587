-- Treats bricks and actors as one kind of target, for lightning and other effects that strike from a distance.

---@class Target
---@field id integer
---@field x number
---@field y number
---@field is_actor boolean

-- A level made from a picture can have more bricks than a script's budget lets it read.
local targets = { MAX_BRICKS = 1000 }

--- Returns the required bricks and actors that can be damaged right now.
---@param ctx Ctx
---@return Target[]
function targets.all(ctx)
  local found = {}
  for _, brick in ipairs(ctx:all_bricks(nil, targets.MAX_BRICKS)) do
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
  ctx:sound("base:zap", { x = target.x })
  if target.is_actor then
    ctx:damage_actor(target.id, hits)
  else
    ctx:damage_brick(target.id, hits)
  end
end

return targets
