-- Some bricks turn into actors as the level starts. This remembers the cells that each actor came from, so that an
-- edit to the level can turn it back into bricks and start it again from the new drawing.
local placed = {}

--- Records that an actor took the place of `brick`, and of the bricks to its right as far as `last`.
---@param ctx Ctx
---@param actor integer
---@param brick Brick
---@param last Brick?
function placed.remember(ctx, actor, brick, last)
  local cell = ctx:state_for(actor)
  cell.column, cell.row, cell.more = brick.column, brick.row, last and last.column - brick.column
end

--- Removes the actors of a kind that came from bricks, and restores those bricks where the level still has them.
---@param ctx Ctx
---@param event LevelEditedEvent
---@param brick_kind string
---@param actor_kind string
---@param stays (fun(actor: Actor, column: integer, row: integer): boolean)? whether to leave an actor as it is
function placed.put_back(ctx, event, brick_kind, actor_kind, stays)
  for _, actor in ipairs(ctx:all_actors(actor_kind)) do
    local cell = ctx:state_for(actor.id)
    if cell.column then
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
