-- The wall of bricks. After each turn it gains a row at the top, and slides down by one.
local field = require("field")

local CELL, GAP = field.CELL, 4
local SLIDE = 0.25 -- seconds
local OPENING_ROWS = 3
local GIANT_ROW = 9
local EXTRAS = { "coin", "coin", "coin", "coin", "row_laser", "column_laser" }

--- Adds a brick of some columns and rows, whose top left corner is in the top row.
local function add_brick(ctx, kind, column, columns, rows, hits)
  ctx:spawn_brick(kind, {
    group = ctx:group("wall").id,
    x = (column - 1 + columns / 2) * CELL,
    y = rows / 2 * CELL,
    width = columns * CELL - GAP,
    height = rows * CELL - GAP,
    angle = kind == "wedge" and 90 * ctx:random(4) or 0,
    hits = hits,
  })
end

---@param ctx Ctx
---@param row integer how many rows this stage has had, with this one
local function add_row(ctx, row)
  local hits = math.ceil((11 * (ctx.level - 1) + row) * (0.9 + 0.2 * ctx.level))
  -- The giant is two rows high, so the row before it leaves room as well.
  local free = (row == GIANT_ROW - 1 or row == GIANT_ROW) and { 1, 2, 6, 7 } or { 1, 2, 3, 4, 5, 6, 7 }
  if row == GIANT_ROW then
    add_brick(ctx, "giant", 3, 3, 2, (4 + ctx.level) * hits)
    ctx:sound("boss_entrance")
  end
  for _, kind in ipairs({ "spare", EXTRAS[ctx:random(#EXTRAS)] }) do
    ctx:spawn_actor(kind, { x = (table.remove(free, ctx:random(#free)) - 0.5) * CELL, y = CELL / 2 })
  end
  for _ = 1, math.min(#free, ctx:random(2, 5)) do
    local kind = ctx:random() < 0.25 and "wedge" or "block"
    add_brick(ctx, kind, table.remove(free, ctx:random(#free)), 1, 1, ctx:random() < 0.2 and 2 * hits or hits)
  end
end

---@param ctx Ctx
local function step_down(ctx)
  local row = (ctx.level_state.row or 0) + 1
  ctx.level_state.row = row
  add_row(ctx, row)
  ctx:hud(ctx:text("hud-giant"), row < GIANT_ROW and GIANT_ROW - row or nil, "#ffcf4f")
  ctx:set_group("wall", { path = { points = { { 0, 0 }, { 0, CELL } }, speed = CELL / SLIDE, mode = "once" } })
  for _, pickup in ipairs(ctx:all_actors()) do
    ctx:set_actor(pickup.id, { vy = CELL / SLIDE })
  end
  ctx:sound("step")
  ctx:after(SLIDE, "settle", nil, "level")
end

--- Lists the bricks that reach below a line.
local function bricks_below(ctx, y)
  return ctx:bricks_in({ x = field.WIDTH / 2, y = y + field.HEIGHT / 2, width = field.WIDTH, height = field.HEIGHT })
end

--- Takes a life, and clears the lowest rows to give the player a chance. The giant is only knocked back.
local function breach(ctx)
  for _, brick in ipairs(bricks_below(ctx, field.DANGER_Y - 3 * CELL)) do
    if brick.kind ~= "volley:giant" then
      ctx:break_brick(brick.id)
    elseif brick.y > field.DANGER_Y - CELL / 2 then
      ctx:set_brick(brick.id, { y = brick.y - 2 * CELL })
    end
  end
  ctx:lose_life()
end

game.rule("wall", {
  modes = { "volley" },
  timers = {
    settle = function(ctx)
      ctx:set_group("wall", { path = false })
      for _, pickup in ipairs(ctx:all_actors()) do
        ctx:set_actor(pickup.id, { vy = 0 })
        if pickup.y > field.DANGER_Y then
          ctx:remove(pickup.id)
        end
      end
      if ctx.level_state.row < OPENING_ROWS then
        step_down(ctx)
      elseif #bricks_below(ctx, field.DANGER_Y) > 0 then
        breach(ctx)
        ctx:after(0.8, "resume", nil, "level")
      else
        ctx:emit("turn_started")
      end
    end,
    resume = function(ctx)
      ctx:emit("turn_started")
    end,
  },
  on = {
    level_started = function(ctx)
      local points = { { 0, field.DANGER_Y }, { field.WIDTH, field.DANGER_Y } }
      ctx:draw("danger", { points = points, dash = 10, gap = 8, color = "#ff5468", opacity = 0.4, layer = "back" })
      step_down(ctx)
    end,
    turn_started = function(ctx)
      ctx:draw("danger", { opacity = 0.4, stroke = 2 })
      if #bricks_below(ctx, field.DANGER_Y - CELL) > 0 then
        ctx:tween("danger", { opacity = 1, stroke = 6, seconds = 0.4, mode = "to_and_fro" })
        ctx:sound("alarm")
      end
    end,
    turn_ended = function(ctx)
      if ctx.bricks_left == 0 then
        ctx:popup(ctx:text("popup-sweep"), field.WIDTH / 2, field.HEIGHT / 2, "#ffd84f")
        ctx:emit("coins_earned", 1)
      end
      step_down(ctx)
    end,
  },
})
