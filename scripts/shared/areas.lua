local areas = {}

--- Hits everything in an area that can be broken.
---@param ctx Ctx
---@param area Area
---@param hits integer?
function areas.hit_all(ctx, area, hits)
  for _, brick in ipairs(ctx:bricks_in(area)) do
    if brick.hits_left then
      ctx:damage_brick(brick.id, hits)
    end
  end
  for _, actor in ipairs(ctx:actors_in(area)) do
    if actor.hits_left then
      ctx:damage_actor(actor.id, hits)
    end
  end
end

return areas
