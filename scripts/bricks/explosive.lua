local looks = require("shared.bricks.looks")

-- The delay in seconds before the blast, so that a chain of explosions visibly spreads.
local FUSE = game.tunable("fuse", 0.13, { min = 0.01, max = 1 })
local HITS = 2
local FREE_REACH = 36 -- how far the blast of a keg that holds no cell reaches beyond the keg
local CORE = "#ffe9a8"

--- Returns a radius that just reaches the corners of the diagonal neighbours.
---@param ctx Ctx
---@param event BrickBrokenEvent
---@return number radius
local function reach(ctx, event)
  if event.free then
    return math.max(event.width, event.height) / 2 + FREE_REACH
  end
  local corner = ctx:cell_center(event.column + 1, event.row + 1)
  local across, down = corner.x - event.x, corner.y - event.y
  local brick = { width = across, height = down }
  for _, neighbour in ipairs(ctx:neighbours(event.column, event.row)) do
    if not neighbour.free then
      brick = neighbour
      break
    end
  end
  return math.sqrt((across - brick.width / 2) ^ 2 + (down - brick.height / 2) ^ 2) + 1
end

game.brick("explosive", {
  name = "Powder keg",
  description = "Blows up the bricks around it, and sets off other kegs.",
  points = 20,
  color = "#ff6238",
  style = "none",
  art = looks.tile({
    { shape = "line", x = 0.3, y = 0.27, to = { 0.38, -0.27 }, fill = 1.1, stroke = 2.4 },
    { shape = "line", x = -0.38, y = 0.27, to = { -0.3, -0.27 }, fill = 1.1, stroke = 2.4 },
    { shape = "round", size = 1, glow = true, fill = 0.4, blur = 8, pulse = 1.2 },
    { shape = "triangle", y = -0.3, size = 0.32, fill = 1.8, copies = 8 },
    { shape = "round", size = 0.46, fill = 1.6 },
    { shape = "round", size = 0.26, color = CORE, fill = 1.4, pulse = 1.2 },
  }),
  timers = {
    explode = function(ctx, blast)
      ctx:emit("blast", blast)
    end,
  },
  on = {
    brick_broken = function(ctx, event)
      ctx:ring(event.x, event.y, 16, CORE)
      ctx:after(FUSE, "explode", { x = event.x, y = event.y, radius = reach(ctx, event), hits = HITS }, "level")
    end,
  },
})
