local helpers = {}

---Six rows that fill the field's width.
---@param symbol string
---@return string[]
function helpers.wall(symbol)
  local row = symbol:rep(16)
  return { row, row, row, row, row, row }
end

---@param play Play
---@return integer hits that all the bricks have left
function helpers.hits_left(play)
  local total = 0
  for _, brick in ipairs(play:all_bricks()) do
    total = total + (brick.hits_left or 0)
  end
  return total
end

---Sends a ball straight up at the middle of a wall, and takes it away soon after it strikes.
---@param play Play
---@return integer hits that the wall lost
function helpers.strike(play)
  local before = helpers.hits_left(play)
  local ball = play:spawn_ball({ x = 425, y = 200, angle = 0 })
  play:wait_for("brick_hit")
  play:remove(ball)
  play:wait(0.5)
  return before - helpers.hits_left(play)
end

---@param play Play
---@return PowerUp[] powerups those that drop
function helpers.dropping(play)
  local found = {}
  for _, powerup in ipairs(play:all_powerups()) do
    found[#found + 1] = powerup.weight > 0 and powerup or nil
  end
  return found
end

return helpers
