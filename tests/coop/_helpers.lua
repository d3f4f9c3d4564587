local arena = require("_arena")

local helpers = {}

--- Starts the arena for two, with the combo's rule on.
---@param rows (string|string[])?
---@param mode string?
---@param with table<string, boolean>?
---@return Play
function helpers.arena(rows, mode, with)
  with = with or {}
  with.combo_scoring = true
  return arena(rows, { mode = mode, seats = 2, top = 100, with = with })
end

--- Drops a ball on a seat's paddle. Without `ball`, it is a new one.
---@param play Play
---@param seat integer
---@param ball integer?
---@return integer ball
function helpers.bounce(play, seat, ball)
  ball = ball or play:spawn_ball()
  play:set_ball(ball, { x = play:paddle(seat).x, y = 540, angle = 180 })
  expect(play:wait_for("paddle_hit", 1).seat, seat)
  return ball
end

--- Has a seat catch a capsule.
---@param play Play
---@param seat integer
---@param powerup string
function helpers.catch(play, seat, powerup)
  play:drop(powerup, play:paddle(seat).x, 540)
  play:wait_for("collected", 1)
end

--- Breaks the first bricks in reading order for a seat, one a tick.
---@param play Play
---@param seat integer
---@param count integer
function helpers.break_bricks(play, seat, count)
  for _ = 1, count do
    play:act_for(seat)
    play:break_brick(play:all_bricks()[1].id)
    play:act_for(nil)
    play:step()
  end
end

--- Asks something about each of the two seats.
---@generic T
---@param ask fun(seat: integer): T
---@return T[]
function helpers.each(ask)
  return { (ask(1)), (ask(2)) }
end

helpers.WALL = (("1"):rep(16) .. "\n"):rep(4)

return helpers
