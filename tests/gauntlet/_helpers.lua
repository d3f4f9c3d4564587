local arena = require("_arena")

local helpers = {}

--- Starts the arena in the Gauntlet and grants the perks. Of the rules that the arena turns off, only `combo_scoring`
--- and those in `with` stay on.
---@param perks string[]
---@param rows (string|string[])?
---@param with string[]?
---@return Play
function helpers.with(perks, rows, with)
  local rules = { combo_scoring = true }
  for _, rule in ipairs(with or {}) do
    rules[rule] = true
  end
  local play = arena(rows, { mode = "gauntlet", top = 100, with = rules })
  for _, perk in ipairs(perks) do
    play:grant(perk)
  end
  play:step()
  return play
end

--- Returns rows that are as wide as the field, all of one mark.
---@param mark string
---@param rows integer
---@return string
function helpers.wall(mark, rows)
  return (mark:rep(16) .. "\n"):rep(rows)
end

--- Breaks the first bricks in reading order, one a tick.
---@param play Play
---@param count integer
function helpers.break_bricks(play, count)
  for _ = 1, count do
    play:break_brick(play:all_bricks()[1].id)
    play:step()
  end
end

--- Drops a ball on the paddle, `off` units from its middle, and returns the ball.
---@param play Play
---@param off number?
---@return integer ball
function helpers.bounce(play, off)
  local ball = play:spawn_ball({ x = play:paddle().x + (off or 0), y = 540, angle = 180 })
  play:wait_for("paddle_hit")
  return ball
end

--- Sends a ball up into whatever is above `x`, and takes it away again.
---@param play Play
---@param x number
---@return BrickHitEvent
function helpers.strike(play, x)
  local ball = play:spawn_ball({ x = x, y = 300 })
  local hit = play:wait_for("brick_hit")
  play:remove(ball)
  return hit
end

--- Adds a ball that counts as in flight, but does not move.
---@param play Play
---@param x number?
---@return integer ball
function helpers.hover(play, x)
  return play:spawn_ball({ x = x or 400, y = 400, speed = 0 })
end

---@param play Play
---@param event string
---@return integer
function helpers.count(play, event)
  return #play:events(event)
end

--- Returns every perk, each with its full `id` and its `data`.
---@param play Play
---@return PowerUp[]
function helpers.perks(play)
  local perks = {}
  for _, powerup in ipairs(play:all_powerups()) do
    perks[#perks + 1] = powerup.data.perk and powerup or nil
  end
  return perks
end

return helpers
