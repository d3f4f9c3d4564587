local common = require("lbreakout.common")
local legend = require("lbreakout.legend")
local looks = require("shared.bricks.looks")

-- the legend's symbols for grown bricks, from which a new one takes its colour
local GROWN_SYMBOLS = { "F", "G", "H", "I", "J", "K" }
local HALF_WIDTH, HALF_HEIGHT = 20, 10 -- half the size of a cell

---@param at Point a cell's centre
---@param balls Ball[]
---@return boolean
local function has_ball(at, balls)
  for _, ball in ipairs(balls) do
    local across = math.max(math.abs(ball.x - at.x) - HALF_WIDTH, 0)
    local down = math.max(math.abs(ball.y - at.y) - HALF_HEIGHT, 0)
    if across * across + down * down < ball.radius * ball.radius then
      return true
    end
  end
  return false
end

---@param ctx Ctx
---@param event BrickBrokenEvent
local function grow(ctx, event)
  if event.ball and common.is_running(ctx, "lb_explosive_balls") then -- The brick explodes and does not grow.
    return
  end
  local balls = ctx:all_balls()
  for row = event.row - 1, event.row + 1 do
    for column = event.column - 1, event.column + 1 do
      if (row ~= event.row or column ~= event.column) and not has_ball(ctx:cell_center(column, row), balls) then
        ctx:add_brick("lb_grown", column, row, legend[GROWN_SYMBOLS[ctx:random(#GROWN_SYMBOLS)]].color)
      end
    end
  end
  ctx:sound("brick_sprout", { x = event.x })
end

game.brick("lb_growing", {
  name = "Growing brick",
  description = "As it breaks, bricks grow in the empty cells around it.",
  points = 200,
  color = "#b4f05a",
  style = "none",
  art = looks.tile({
    { shape = "round", x = 0.32, width = 0.18, height = 0.24, angle = -30, fill = 1.2, mirror = true },
    { shape = "round", y = -0.26, size = 0.32, fill = 0.45, rim = 1.7, stroke = 1, copies = 5, orbit = 20 },
    { shape = "round", size = 0.24, color = "#ffe9a8", fill = 1.3 },
  }, 6),
  on = { brick_broken = grow },
})
