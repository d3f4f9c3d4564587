-- Groups of pegs that move under a generated level's shape. Each ride is symmetric about the middle of the field.
local rides = { TOP = 284 } -- The shape must end above this.

local MIDDLE, Y = 400, 332
local PEG, HUB = { 20, 20 }, { 26, 26 }

---@param x number from the middle. The wheel turns outwards at its top
---@param hub string
---@param colors string[]
---@return LevelGroup
local function wheel(x, hub, colors)
  return {
    at = { MIDDLE + x, Y },
    spin = x < 0 and -50 or 50,
    bricks = {
      { brick = hub, size = HUB },
      { brick = "peg", at = { 0, -34 }, size = PEG, ring = 3, color = colors[1] },
      { brick = "peg", at = { 0, 34 }, size = PEG, ring = 3, color = colors[2] },
    },
  }
end

---@param side integer -1 or 1
---@param colors string[]
---@return LevelGroup
local function train(side, colors)
  local bricks = {}
  for car = 1, 5 do
    local at = { side * 34 * (car - 3), car % 2 == 0 and -14 or 14 }
    bricks[car] = { brick = car == 3 and "firework" or "peg", at = at, size = PEG, color = colors[car % 2 + 1] }
  end
  local path = { points = { { 0, 0 }, { side * 210, 0 } }, period = 9, mode = "to_and_fro", ease = true }
  return { at = { MIDDLE + side * 90, Y }, path = path, bricks = bricks }
end

--- Each makes its groups in two colours.
---@type (fun(colors: string[]): LevelGroup[])[]
rides.all = {
  function(colors)
    return { wheel(-250, "firework", colors), wheel(250, "firework", colors) }
  end,
  function(colors)
    return { wheel(-110, "cabin", colors), wheel(110, "cabin", colors) }
  end,
  function(colors)
    return { train(-1, colors), train(1, colors) }
  end,
}

rides.KINDS = { "peg", "firework", "cabin" }

return rides
