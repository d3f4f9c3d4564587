-- Helpers that build the brick and capsule definitions of the mode `diario`.
local WIDTH, HEIGHT = 24, 15
local COLORS = { "#00ff00", "#ffffff", "#009999" } -- indexed by the hits that are left
local PER_HIT, PER_BREAK = 5, 20
local CAPSULE_GREY = "#808080"

local diario = {}

---@param name string
---@param hits integer from 1 to 3
---@return table definition for `game.brick`
function diario.brick(name, hits)
  return {
    name = name,
    style = "flat",
    hits = hits,
    hit_points = PER_HIT,
    points = PER_BREAK,
    colors = { table.unpack(COLORS, 1, hits) },
  }
end

--- Completes a power-up's definition for this mode. Its capsule looks like a grey brick with a border in `color`.
---@param powerup table
---@return table definition for `game.powerup`
function diario.capsule(powerup)
  powerup.modes = { "diario" }
  powerup.fill, powerup.width, powerup.height = CAPSULE_GREY, WIDTH, HEIGHT
  return powerup
end

return diario
