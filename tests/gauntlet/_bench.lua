local arena = require("_arena")

local bench = {}

-- An arena in the Gauntlet, with perks. Only the combo is left on, and whatever `with` adds.
function bench.with(perks, rows, with)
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

-- Rows that are all of one mark, as wide as the field.
function bench.wall(mark, rows)
  return (mark:rep(16) .. "\n"):rep(rows)
end

-- Breaks the first bricks in reading order, one a tick.
function bench.smash(play, count)
  for _ = 1, count do
    play:break_brick(play:all_bricks()[1].id)
    play:step()
  end
end

-- Lets a ball meet the paddle, this far from its middle, and returns the ball.
function bench.bounce(play, off)
  local ball = play:spawn_ball({ x = play:paddle().x + (off or 0), y = 540, angle = 180 })
  play:wait_for("paddle_hit")
  return ball
end

-- Sends a ball up into whatever is above `x`, and takes it away again.
function bench.strike(play, x)
  local ball = play:spawn_ball({ x = x, y = 300 })
  local hit = play:wait_for("brick_hit")
  play:remove(ball)
  return hit
end

-- A ball that counts as in flight, and touches nothing.
function bench.hover(play, x)
  return play:spawn_ball({ x = x or 400, y = 400, speed = 0 })
end

function bench.count(play, event)
  return #play:events(event)
end

-- Every perk: its full id, and its `data`.
function bench.perks(play)
  local perks = {}
  for _, powerup in ipairs(play:all_powerups()) do
    perks[#perks + 1] = powerup.data.perk and powerup or nil
  end
  return perks
end

return bench
