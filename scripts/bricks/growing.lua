local looks = require("shared.bricks.looks")

local EVERY = 4.5 -- seconds
local MAX_EACH, MAX_IN_LEVEL = 8, 48 -- the most sprouts ever grown, by one pod and in one level
local REACH = 2 -- the furthest that a sprout grows from its pod, in cells
local LOWEST = 400
local BALL_ROOM = 30
local GAP = 4 -- the space between a pod that holds no cell and its sprouts
local COLOR = "#b4f05a"

---@param ctx Ctx
---@param seed Brick
---@param at Point
---@param others { x: number, y: number, width: number, height: number }[]
---@return boolean
local function has_room(ctx, seed, at, others)
  local across, down = seed.width / 2, seed.height / 2
  if at.x < across or at.x + across > ctx.width or at.y < down or at.y + down > LOWEST then
    return false
  end
  for _, other in ipairs(others) do
    if math.abs(other.x - at.x) < across + other.width / 2 and math.abs(other.y - at.y) < down + other.height / 2 then
      return false
    end
  end
  return true
end

--- The place for a sprout this many cells from a pod in the grid, if no brick is there.
---@param ctx Ctx
---@param seed Brick
---@param across integer
---@param down integer
---@return Point?
local function place_in_grid(ctx, seed, across, down)
  local column, row = seed.column + across, seed.row + down
  if ctx:brick_at(column, row) then
    return nil
  end
  local at = ctx:cell_center(column, row)
  for _, other in ipairs(ctx:bricks_in({ x = at.x, y = at.y, width = seed.width, height = seed.height })) do
    if other.free then
      return nil
    end
  end
  return at
end

--- The same for a pod that holds no cell. Its sprouts lie in rows and columns of its own size and angle.
---@param ctx Ctx
---@param seed Brick
---@param across integer
---@param down integer
---@return Point?
local function place_off_grid(ctx, seed, across, down)
  local sin, cos = math.sin(math.rad(seed.angle)), math.cos(math.rad(seed.angle))
  local right, below = across * (seed.width + GAP), down * (seed.height + GAP)
  local x, y = seed.x + cos * right - sin * below, seed.y + sin * right + cos * below
  local area = { x = x, y = y, width = seed.width, height = seed.height, angle = seed.angle }
  return #ctx:bricks_in(area) == 0 and area or nil
end

---@param ctx Ctx
---@param seed Brick
---@param cell { column: integer, row: integer, at: Point }
---@return integer|false sprout
local function sow(ctx, seed, cell)
  if not seed.free then
    return ctx:add_brick("sprout", cell.column, cell.row, seed.color)
  end
  local like = assert(ctx:brick_template(seed.id))
  like.kind, like.hits, like.local_x, like.local_y, like.x, like.y = nil, nil, nil, nil, cell.at.x, cell.at.y
  return ctx:spawn_brick("sprout", like)
end

--- Returns the free cells in the nearest ring of cells around the pod that has any.
---@param ctx Ctx
---@param seed Brick
---@return { column: integer, row: integer, at: Point }[]
local function free_cells(ctx, seed)
  local cells, others, place = {}, {}, seed.free and place_off_grid or place_in_grid
  for _, actor in ipairs(ctx:all_actors()) do
    others[#others + 1] = actor
  end
  for _, ball in ipairs(ctx:all_balls(16)) do
    others[#others + 1] = { x = ball.x, y = ball.y, width = 2 * BALL_ROOM, height = 2 * BALL_ROOM }
  end
  for ring = 1, REACH do
    for row = seed.row - ring, seed.row + ring do
      for column = seed.column - ring, seed.column + ring do
        local at = place(ctx, seed, column - seed.column, row - seed.row)
        if at and has_room(ctx, seed, at, others) then
          cells[#cells + 1] = { column = column, row = row, at = at }
        end
      end
    end
    if #cells > 0 then
      break
    end
  end
  return cells
end

---@param ctx Ctx
---@param handle integer
local function grow(ctx, handle)
  local seed, state, level = ctx:brick(handle), ctx:state_for(handle), ctx.level_state
  state.grown, level.grown = state.grown or 0, level.grown or 0
  if not seed or seed.kind ~= "base:growing" or state.grown >= MAX_EACH or level.grown >= MAX_IN_LEVEL then
    return
  end
  ctx:after(EVERY, "grow", handle, handle)
  local ball = ctx:all_balls(1)[1]
  -- Nothing grows while the ball is waiting to be launched.
  local cells = not (ball and ball.held) and free_cells(ctx, seed) or {}
  local cell = #cells > 0 and cells[ctx:random(#cells)]
  if cell and sow(ctx, seed, cell) then
    state.grown, level.grown = state.grown + 1, level.grown + 1
    ctx:beam({ x = seed.x, y = seed.y, to_x = cell.at.x, to_y = cell.at.y, seconds = 0.6, color = seed.color or COLOR })
    ctx:sound("brick_sprout", { x = seed.x })
  end
end

---@param ctx Ctx
local function start_new_pods(ctx)
  for _, seed in ipairs(ctx:all_bricks("growing")) do
    local state = ctx:state_for(seed.id)
    if not state.grown then
      state.grown = 0
      ctx:after(EVERY * (0.5 + ctx:random()), "grow", seed.id, seed.id)
    end
  end
end

game.brick("growing", {
  name = "Seed pod",
  description = "Takes two hits, and sows sprouts around it until it is broken.",
  hits = 2,
  points = 75,
  color = COLOR,
  style = "none",
  art = looks.tile({
    { shape = "round", width = 0.8, height = 0.7, glow = true, fill = 0.25, blur = 7, pulse = 0.6 },
    { shape = "round", x = 0.32, width = 0.18, height = 0.26, angle = -30, fill = 1.2, mirror = true, hits = { 2, 2 } },
    { shape = "round", y = -0.32, size = 0.36, fill = 0.45, rim = 1.8, stroke = 1.2, copies = 5, orbit = 20 },
    { shape = "round", size = 0.28, color = "#ffe9a8", fill = 1.4, pulse = 0.6 },
  }, 7),
  timers = { grow = grow },
  on = { level_started = start_new_pods, level_edited = start_new_pods },
})
