-- Sliding and orbiting bricks. They are replaced by actors as the level starts, unless a group already moves them.
local placed = require("shared.bricks.placed")

local movers = {}

local SLIDE_SPEED = 70 -- units a second
local TURN_SPEED = math.rad(36) -- radians a second
local STEER_EVERY = 0.125 -- seconds between changes of direction: an orbit is a series of short straight lines
local LOWEST = 490 -- An orbit is flattened at this y, to leave room for the paddle.
local MAX_SPEED = 4
-- Actors are this much shorter than bricks. Otherwise, in a level with no gap, the rows above and below would block
-- them.
local CLEARANCE = 0.1

---@param ctx Ctx
---@return number factor the level's `data.speed`
local function speed_factor(ctx)
  local speed = ctx.level_data.speed
  return type(speed) == "number" and math.max(math.min(speed, MAX_SPEED), -MAX_SPEED) or 1
end

--- Lists the bricks of a kind, except those in a group that spins or follows a path.
---@param ctx Ctx
---@param kind string
---@return Brick[]
local function bricks_at_rest(ctx, kind)
  local bricks = {}
  for _, brick in ipairs(ctx:all_bricks(kind)) do
    local group = brick.group and ctx:group(brick.group --[[@as integer]])
    while group and group.spin == 0 and not group.progress do
      group = group.parent and ctx:group(group.parent)
    end
    bricks[#bricks + 1] = not group and brick or nil
  end
  return bricks
end

--- Replaces adjacent bricks in one row, from `first` to `last`, with a single actor.
---@param ctx Ctx
---@param kind string
---@param first Brick
---@param last Brick
---@return integer actor
local function replace(ctx, kind, first, last)
  placed.take(ctx, first)
  for column = first.column + 1, last.column do
    ctx:remove(assert(ctx:brick_at(column, first.row)).id)
  end
  local x, width, height = (first.x + last.x) / 2, last.x - first.x + first.width, math.max(first.height - CLEARANCE, 1)
  local actor = ctx:spawn_actor(kind, { x = x, y = first.y, width = width, height = height, color = first.color })
  placed.remember(ctx, actor, first, last)
  placed.copy_shape(ctx, actor, first)
  return actor
end

---Sets every brick of a kind sliding: odd rows to the right, and even rows to the left.
---@param ctx Ctx
---@param brick_kind string
---@param actor_kind string
---@param joined boolean whether adjacent bricks in a row are joined into one actor
function movers.slide(ctx, brick_kind, actor_kind, joined)
  local bricks, speed, first = bricks_at_rest(ctx, brick_kind), SLIDE_SPEED * speed_factor(ctx), nil
  for index, brick in ipairs(bricks) do
    local following = bricks[index + 1]
    first = first or brick
    local can_join = joined and following and not (brick.free or following.free)
    if not (can_join and following.row == brick.row and following.column == brick.column + 1) then
      ctx:set_actor(replace(ctx, actor_kind, first, brick), { vx = brick.row % 2 == 1 and speed or -speed })
      first = nil
    end
  end
end

---@param ctx Ctx
---@param kind string the kind of the orbiting actors
local function steer(ctx, kind)
  local level = ctx.level_state
  level.turned = level.turned + level.step
  for _, actor in ipairs(ctx:all_actors(kind)) do
    local orbit = level.orbits[actor.id]
    if orbit then
      local hub = orbit.hub and ctx:brick(orbit.hub)
      if hub then
        orbit.x, orbit.y = hub.x, hub.y
      end
      local angle = orbit.angle + orbit.way * level.turned
      local x, y = orbit.x + orbit.radius * math.cos(angle), orbit.y + orbit.radius * math.sin(angle)
      local vx, vy = (x - actor.x) / STEER_EVERY, (math.min(y, LOWEST) - actor.y) / STEER_EVERY
      ctx:set_actor(actor.id, { vx = vx, vy = vy })
    end
  end
end

movers.orbit_timers = { steer = steer }

--- The level's hubs: the cell of each, or the handle and the place of one that has no cell.
--- After an edit that includes those already broken, whose orbits go on.
---@param ctx Ctx
---@param edit LevelEditedEvent?
---@return { column: integer?, row: integer?, hub: integer?, x: number?, y: number? }[]
local function hub_cells(ctx, edit)
  local cells = {}
  for _, hub in ipairs(ctx:all_bricks("hub")) do
    cells[#cells + 1] = hub.free and { hub = hub.id, x = hub.x, y = hub.y } or { column = hub.column, row = hub.row }
  end
  if edit then
    for _, old in ipairs(ctx.level_state.hubs or {}) do
      if old.hub then
        cells[#cells + 1] = not ctx:exists(old.hub) and old or nil
      else
        local column, row = old.column + edit.columns_moved, old.row + edit.rows_moved
        if placed.drawn(ctx, "hub", column, row) and not ctx:brick_at(column, row) then
          cells[#cells + 1] = { column = column, row = row }
        end
      end
    end
  end
  return cells
end

--- Sets every brick of a kind orbiting its nearest hub. The calling definition must use `movers.orbit_timers` as its
--- `timers`.
---@param ctx Ctx
---@param brick_kind string
---@param actor_kind string
---@param edit LevelEditedEvent?
function movers.orbit(ctx, brick_kind, actor_kind, edit)
  local hubs, level = {}, ctx.level_state
  level.hubs = hub_cells(ctx, edit)
  for index, cell in ipairs(level.hubs) do
    hubs[index] = cell.hub and cell or ctx:cell_center(cell.column, cell.row)
  end
  level.orbits, level.turned, level.step = {}, 0, TURN_SPEED * STEER_EVERY * speed_factor(ctx)
  for _, brick in ipairs(bricks_at_rest(ctx, brick_kind)) do
    local orbit
    for _, hub in ipairs(hubs) do
      local across, down = brick.x - hub.x, brick.y - hub.y
      local radius = math.sqrt(across * across + down * down)
      if not orbit or radius < orbit.radius then
        -- Orbits in the right half turn the other way, so that a symmetrical level stays symmetrical.
        local direction = hub.x > ctx.width / 2 + 1 and -1 or 1
        orbit = { x = hub.x, y = hub.y, radius = radius, angle = math.atan(down, across), way = direction }
        orbit.hub = hub.hub
      end
    end
    level.orbits[replace(ctx, actor_kind, brick, brick)] = orbit
  end
  steer(ctx, actor_kind)
  if level.timer then
    ctx:remove(level.timer)
  end
  level.timer = ctx:every(STEER_EVERY, "steer", actor_kind, "level")
end

--- An `actor_hit` handler that lets a piercing ball through. The engine bounces even a piercing ball off an actor, so
--- this destroys the actor and undoes the bounce.
---@param ctx Ctx
---@param event ActorHitEvent
function movers.let_piercing_ball_through(ctx, event)
  local ball = event.ball and ctx:ball(event.ball)
  if not ball or not (ball.pierce or ball.pierce == nil and ctx:stat("ball_pierce") >= 0.5) then
    return
  end
  ctx:destroy_actor(event.actor)
  -- Reflecting in the normal a second time restores the old direction.
  ctx:set_ball(ball.id, { angle = 2 * event.normal + 180 - ball.angle })
end

return movers
