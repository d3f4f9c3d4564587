-- A brick of several cells, for a `levels.js` whose bricks are runs of letters. The level has `diario_run` in the
-- first cell of each run, and marks the others with `-` in its grid `runs`. Those are filled with `diario_run_rest`,
-- and a hit on any cell breaks them all.
local diario = require("shared.diario")

local JOINT = "#39404d" -- This is lighter than the field, so that a black brick can be seen.
local BODY = { fill = 0.8 }
local REST_BODY = { x = -0.04, width = 1.08, fill = 0.8 } -- It overlaps the cell before it, to hide the seam.
local BOTTOM_EDGE = { y = 0.45, height = 0.1, color = JOINT, fill = 0.8 }
local LEFT_EDGE = { x = -0.45, width = 0.1, color = JOINT, fill = 0.8 }

---@param ctx Ctx
local function fill_runs(ctx)
  for _, rest in ipairs(ctx:all_bricks("diario_run_rest")) do
    ctx:remove(rest.id)
  end
  for _, first in ipairs(ctx:all_bricks("diario_run")) do
    local column = first.column + 1
    while ctx:cell("runs", column, first.row) == "-" do
      ctx:add_brick("diario_run_rest", column, first.row, first.color)
      column = column + 1
    end
  end
end

---@param ctx Ctx
---@param event BrickBrokenEvent
local function remove_rest(ctx, event)
  local column = event.column + 1
  while ctx:cell("runs", column, event.row) == "-" do
    local rest = ctx:brick_at(column, event.row)
    if rest and rest.kind == "base:diario_run_rest" then
      ctx:remove(rest.id)
    end
    column = column + 1
  end
end

---@param ctx Ctx
---@param event BrickBrokenEvent
local function hit_first(ctx, event)
  local column = event.column
  while ctx:cell("runs", column, event.row) == "-" do
    column = column - 1
  end
  local first = ctx:brick_at(column, event.row)
  if first and first.kind == "base:diario_run" then
    ctx:damage_brick(first.id)
  end
end

local first = diario.brick("Run", 1)
first.style, first.art = "none", { BODY, BOTTOM_EDGE, LEFT_EDGE }
first.on = { level_started = fill_runs, level_edited = fill_runs, brick_broken = remove_rest }
game.brick("diario_run", first)

game.brick("diario_run_rest", {
  required = false,
  style = "none",
  art = { REST_BODY, BOTTOM_EDGE },
  on = { brick_broken = hit_first },
})
