local helpers = {}

--- Starts a game on one level, written in LBreakout's characters. The ball is still on the paddle.
---@param bricks string[]
---@param options { bonus: string[]?, difficulty: string?, seed: integer? }?
---@return Play
function helpers.start(bricks, options)
  options = options or {}
  local import = start({ mode = "lbreakout" }):definition("lbreakout").imports.lbreakout
  local layout = { bricks = bricks, legend = import.legend, grids = { bonus = options.bonus or { "." } } }
  layout.cell, layout.gap, layout.left, layout.top = import.cell, import.gap, import.left, import.top
  local settings = { lbreakout_difficulty = options.difficulty }
  return start({ mode = "lbreakout", layout = layout, seed = options.seed, settings = settings })
end

---Sends a new ball up into a cell from just below it, and takes it away again.
---@param play Play
---@param column integer
---@param row integer
---@return Ball ball as it was after the hit
function helpers.strike(play, column, row)
  local at = play:cell_center(column, row)
  local handle = play:spawn_ball({ x = at.x, y = at.y + 17, angle = 0 })
  play:step(4)
  local ball = assert(play:ball(handle))
  play:remove(handle)
  return ball
end

---Breaks the brick in a cell, as a blast would.
---@param play Play
---@param column integer
---@param row integer
function helpers.break_at(play, column, row)
  play:break_brick(play:brick_at(column, row).id)
  play:step()
end

---@param play Play
---@param ... string power-ups, granted a tick apart
function helpers.grant(play, ...)
  for _, powerup in ipairs({ ... }) do
    play:grant(powerup)
    play:step()
  end
end

---@param play Play
---@return string[] powerups those that are falling, without `base:`
function helpers.falling(play)
  local names = {}
  for index, capsule in ipairs(play:capsules()) do
    names[index] = capsule.powerup:sub(6)
  end
  return names
end

--- Keeps the ball in play without a player, by closing the floor and widening the paddle.
---@param play Play
function helpers.rally(play)
  play:set_modifier("floor", { add = 1 })
  play:set_modifier("paddle_width", { add = 560 })
  play:step(1, { launch = true })
end

return helpers
