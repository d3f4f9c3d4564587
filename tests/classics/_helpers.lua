-- Ways to measure a running game.
local helpers = {}

---@param brick Brick
---@return { left: number, top: number, width: number, height: number }
function helpers.box(brick)
  return {
    left = brick.x - brick.width / 2,
    top = brick.y - brick.height / 2,
    width = brick.width,
    height = brick.height,
  }
end

---@param play Play
---@return Ball
function helpers.ball(play)
  return play:all_balls()[1]
end

---Sets the first ball flying from a place.
---@param play Play
---@param x number
---@param y number
---@param angle number
function helpers.throw(play, x, y, angle)
  play:set_ball(helpers.ball(play).id, { held = false, x = x, y = y, angle = angle })
end

---How fast the first ball really flies, in units a second. It is thrown through open space to find out.
---@param play Play
---@return number
function helpers.ball_speed(play)
  local x, y = play.width / 2, play.height * 0.75
  helpers.throw(play, x, y, 0)
  play:step(6)
  return (y - helpers.ball(play).y) * 20
end

---How fast the paddle really moves under this input, in units a second to the right.
---@param play Play
---@param input Input?
---@return number
function helpers.paddle_speed(play, input)
  play:move_paddle(play.width / 2)
  play:step(6, input)
  return (play:paddle().x - play.width / 2) * 20
end

---Drops the first ball on the paddle, from -1 at its left tip to 1 at its right.
---@param play Play
---@param offset number
---@return table event
function helpers.bounce(play, offset)
  local paddle = play:paddle()
  helpers.throw(play, paddle.x + offset * paddle.width / 2, paddle.y - 30, 180)
  return play:wait_for("paddle_hit", 1)
end

---Lets the first ball fall past the paddle.
---@param play Play
---@return table event
function helpers.miss(play)
  helpers.throw(play, 20, play.height - 12, 180)
  return play:wait_for("life_lost", 1)
end

---Drops a capsule on the paddle.
---@param play Play
---@param powerup string
---@return table event
function helpers.catch(play, powerup)
  local paddle = play:paddle()
  play:drop(powerup, paddle.x, paddle.y - 5)
  return play:wait_for("collected", 1)
end

---@param play Play
function helpers.break_all(play)
  for _, brick in ipairs(play:all_bricks()) do
    play:break_brick(brick.id)
  end
end

---@param play Play
---@param event string
---@return table? event
function helpers.last(play, event)
  local events = play:events(event)
  return events[#events]
end

return helpers
