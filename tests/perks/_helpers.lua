-- What the tests of perks share, beyond the Gauntlet's own helpers.
local gauntlet = require("gauntlet._helpers")

local helpers = setmetatable({}, { __index = gauntlet })

local PRESS = { actions = { "ability" } }

---@param play Play
---@return integer
function helpers.combo(play)
  return play:state_of("combo_scoring").length
end

--- What a perk multiplies a stat by.
---@param perk string
---@param stat string
---@return number
function helpers.factor(perk, stat)
  return gauntlet.with({ perk }):stat(stat) / gauntlet.with({}):stat(stat)
end

---@param play Play
---@return integer hits that it would take to break every brick
function helpers.hits_left(play)
  local hits = 0
  for _, brick in ipairs(play:all_bricks()) do
    hits = hits + (brick.hits_left or 0)
  end
  return hits
end

---@param play Play
---@param x number
---@param y number
---@param radius number
function helpers.blast(play, x, y, radius)
  play:emit("blast", { x = x, y = y, radius = radius, hits = 1 })
  play:step()
end

--- Drops a ball on the paddle, `off` units from its middle.
---@param play Play
---@param off number?
---@return integer ball
function helpers.bounce(play, off)
  local ball = play:spawn_ball({ x = play:paddle().x + (off or 0), y = play:paddle().y - 16, angle = 180 })
  play:wait_for("paddle_hit")
  return ball
end

---@param play Play
---@param powerup string
function helpers.catch(play, powerup)
  play:drop(powerup, play:paddle().x, 530)
  play:wait_for("collected")
end

---@param play Play
---@param powerup string
function helpers.miss(play, powerup)
  play:drop(powerup, 40, 590)
  play:wait_for("capsule_missed")
end

--- Sends balls into the right wall, one after another, and takes each away again.
---@param play Play
---@param times integer
function helpers.bounce_off_walls(play, times)
  for _ = 1, times do
    local ball = play:spawn_ball({ x = 785, y = 400, angle = 100 })
    play:wait_for("wall_hit")
    play:remove(ball)
  end
end

--- Launches the level's first ball, and stops it in the air.
---@param play Play
function helpers.begin_rally(play)
  local ball = play:serve()
  play:step(2)
  play:wait_for("ball_launched", 1, { launch = true })
  play:set_ball(ball, { x = 700, y = 400, speed = 0 })
end

--- Opens the floor, and lets a new ball fall through it.
---@param play Play
---@param x number?
function helpers.lose_ball(play, x)
  play:set_modifier("floor", nil)
  play:spawn_ball({ x = x or 200, y = 590, angle = 180 })
  play:wait_for("ball_lost")
end

--- Loses the only ball, and tells whether something threw it back.
---@param play Play
---@param x number?
---@return boolean
function helpers.is_saved(play, x)
  helpers.lose_ball(play, x)
  local ball = play:all_balls()[1]
  return ball ~= nil and play:remove(ball.id)
end

---@param play Play
---@return number cells
function helpers.energy(play)
  return play:state_of("energy").cells
end

---@param play Play
---@param cells number
function helpers.set_energy(play, cells)
  play:emit("add_energy", { amount = -100 })
  play:emit("add_energy", { amount = cells })
  play:step()
end

---@param play Play
---@return integer
function helpers.coins(play)
  return play:state_of("gauntlet_purse").coins
end

---@param play Play
---@param amount integer
function helpers.set_coins(play, amount)
  play:emit("add_coins", { amount = amount - helpers.coins(play) })
  play:step()
end

--- Fills the meter, and taps the button as a new ball lands.
---@param play Play
---@param is_perfect boolean?
function helpers.smash(play, is_perfect)
  for _, ball in ipairs(play:all_balls()) do
    play:remove(ball.id)
  end
  helpers.set_energy(play, 3)
  play:spawn_ball({ x = play:paddle().x + 5, y = play:paddle().y - (is_perfect and 16 or 50), angle = 180 })
  play:step(1, PRESS)
  expect(play:wait_for("smashed", 1).data.perfect, is_perfect == true)
end

--- Fills the meter and keeps the button down, with a ball in the air.
---@param play Play
---@param seconds number
function helpers.hold(play, seconds)
  gauntlet.hover(play, 700)
  helpers.set_energy(play, 3)
  play:wait(seconds, PRESS)
end

return helpers
