-- Some bricks turn into actors as the level starts. This remembers where each actor came from, so that an edit to the
-- level can turn it back into bricks and start it again from the new drawing.
local placed = {}

local MAX_SPEED = 50000 -- the most that an actor's `vx` or `vy` can be

--- A brick that holds no cell gains a `template`, which says how to make it again.
---@alias TakenBrick Brick|{ template: BrickChanges? }

--- Removes a brick that an actor is about to replace.
---@param ctx Ctx
---@param brick TakenBrick
function placed.take(ctx, brick)
  brick.template = brick.free and ctx:brick_template(brick.id) or nil
  ctx:remove(brick.id)
end

--- Records that an actor took the place of `brick`, and of the bricks to its right as far as `last`.
---@param ctx Ctx
---@param actor integer
---@param brick TakenBrick
---@param last Brick?
function placed.remember(ctx, actor, brick, last)
  local cell = ctx:state_for(actor)
  if brick.template then
    cell.template = brick.template
  else
    cell.column, cell.row, cell.more = brick.column, brick.row, last and last.column - brick.column
  end
end

--- Gives an actor the angle and the shape of the brick that it replaces, if that held no cell.
---@param ctx Ctx
---@param actor integer
---@param brick TakenBrick
function placed.copy_shape(ctx, actor, brick)
  local collider = brick.template and brick.template.collider --[[@as Collider?]]
  if collider or brick.template and brick.angle ~= 0 then
    ctx:set_actor(actor, { angle = brick.angle, collider = collider or { shape = "box" } })
  end
end

--- Keeps an actor at its brick's place in a group. The calling definition needs `placed.follow` as its timer `follow`.
---@param ctx Ctx
---@param actor integer
---@param brick TakenBrick
function placed.ride(ctx, actor, brick)
  if brick.group then
    local state = ctx:state_for(actor)
    state.x, state.y, state.time = brick.x, brick.y, ctx.time
    ctx:every(0, "follow", actor, actor)
  end
end

---@param ctx Ctx
---@param actor integer
function placed.follow(ctx, actor)
  local state = ctx:state_for(actor)
  local place, group = state.template, ctx:group(state.template.group)
  if not group then
    ctx:remove(actor)
    return
  end
  local sin, cos = math.sin(math.rad(group.angle)), math.cos(math.rad(group.angle))
  local x, y = group.x + cos * place.local_x - sin * place.local_y, group.y + sin * place.local_x + cos * place.local_y
  -- With a velocity it is swept through the next tick, so it meets the balls that it moves onto.
  local function speed(distance)
    return math.max(-MAX_SPEED, math.min(distance / (ctx.time - state.time), MAX_SPEED))
  end
  local angle = group.angle + place.local_angle
  ctx:set_actor(actor, { x = x, y = y, vx = speed(x - state.x), vy = speed(y - state.y), angle = angle })
  state.x, state.y, state.time = x, y, ctx.time
end

--- What the level's file now has in a brick's place in a group, if it is of the same kind.
---@param ctx Ctx
---@param template BrickChanges
---@param cache table<integer, BrickChanges[]> the bricks of the groups that have been read already
---@return BrickChanges?
local function drawn_in_group(ctx, template, cache)
  local group = template.group --[[@as integer?]]
  if group then
    cache[group] = cache[group] or ctx:drawn_group_bricks(group)
    for _, drawn in ipairs(cache[group]) do
      local distance = math.abs(drawn.local_x - template.local_x) + math.abs(drawn.local_y - template.local_y)
      if drawn.kind == template.kind and distance < 0.001 then
        return drawn
      end
    end
  end
  return nil
end

--- Removes the actors of a kind that came from bricks, and restores those bricks where the level still has them.
---@param ctx Ctx
---@param event LevelEditedEvent
---@param brick_kind string
---@param actor_kind string
---@param stays (fun(actor: Actor, column: integer?, row: integer?): boolean)? whether to leave an actor as it is. It is
--- given no cell for one whose brick is still in its group
function placed.put_back(ctx, event, brick_kind, actor_kind, stays)
  local groups = {}
  for _, actor in ipairs(ctx:all_actors(actor_kind)) do
    local cell = ctx:state_for(actor.id)
    if cell.template then
      local drawn = drawn_in_group(ctx, cell.template, groups)
      if not (drawn and stays and stays(actor)) then
        ctx:remove(actor.id)
        if drawn then
          ctx:spawn_brick(brick_kind, drawn)
        end
      end
    elseif cell.column then
      cell.column, cell.row = cell.column + event.columns_moved, cell.row + event.rows_moved
      if not (stays and stays(actor, cell.column, cell.row)) then
        ctx:remove(actor.id)
        for column = cell.column, cell.column + (cell.more or 0) do
          local drawn = placed.drawn(ctx, brick_kind, column, cell.row)
          if drawn then
            ctx:add_brick(brick_kind, column, cell.row, drawn.color)
          end
        end
      end
    end
  end
end

---@param ctx Ctx
---@param kind string the bare id of one of `base`'s bricks
---@param column integer
---@param row integer
---@return DrawnBrick? brick what the level's file has in the cell, if it is of that kind
function placed.drawn(ctx, kind, column, row)
  local drawn = ctx:drawn_brick(column, row)
  return drawn and drawn.kind == "base:" .. kind and drawn or nil
end

--- The handlers of a brick that `start` turns into actors.
---@param brick_kind string
---@param actor_kind string
---@param start fun(ctx: Ctx, edit: LevelEditedEvent?) it is given the event after an edit
---@return table handlers for the brick's `on`
function placed.handlers(brick_kind, actor_kind, start)
  return {
    level_started = function(ctx)
      start(ctx)
    end,
    level_edited = function(ctx, event)
      placed.put_back(ctx, event, brick_kind, actor_kind)
      start(ctx, event)
    end,
  }
end

return placed
