-- The power-ups and the rules, for a second seat whose paddle is not at the bottom.
local arena = require("_arena")
local helpers = require("powerups._helpers")

local TRACKS = {
  { track = "top" },
  { track = "left" },
  { track = "right" },
  { track = "line", from = { 600, 100 }, to = { 750, 250 } },
  { track = "arc", from = 300, to = 60 },
}
local BLOCK = (".....333333\n"):rep(12)

--- The point that is `right` of the middle of a paddle's face, and `ahead` of it.
---@param paddle Paddle
---@param right number
---@param ahead number
---@return number x
---@return number y
local function point(paddle, right, ahead)
  local sin, cos = math.sin(math.rad(paddle.angle)), math.cos(math.rad(paddle.angle))
  return paddle.x + right * cos + ahead * sin, paddle.y + right * sin - ahead * cos
end

--- Declares a test that runs once for each track. Its game has a block of bricks in the middle.
---@param name string
---@param body fun(play: Play, paddle: Paddle)
---@param with table<string, boolean>?
local function on_each_track(name, body, with)
  for _, track in ipairs(TRACKS) do
    test(("%s (%s)"):format(name, track.track), function()
      local play = arena(BLOCK, { seats = 2, top = 220, with = with })
      track.seat = 2
      play:set_paddles({ { track = "bottom", seat = 1 }, track })
      play:step()
      body(play, play:paddle(2))
    end)
  end
end

--- Adds a slow ball in front of a paddle, flying at an angle to the way that the paddle faces.
---@param play Play
---@param paddle Paddle
---@param angle number
---@return integer
local function ball_before(play, paddle, angle)
  local x, y = point(paddle, 0, 70)
  return play:spawn_ball({ x = x, y = y, angle = paddle.angle + angle, speed = 0.01, seat = paddle.seat })
end

---@param play Play
---@param paddle Paddle
---@param ball integer
---@return number
local function angle_of(play, paddle, ball)
  return (play:ball(ball).angle - paddle.angle + 180) % 360 - 180
end

on_each_track("the laser and the escort hit bricks for their owner", function(play)
  for _, powerup in ipairs({ "laser", "escort" }) do
    play:grant(powerup, 2)
    expect(play:wait_for("brick_hit", 5).seat, 2)
    play:remove(play:effects(powerup, 2)[1].id)
    play:wait(1)
  end
end)

on_each_track("gravity bends its owner's balls back to its paddle, and no others", function(play, paddle)
  local own, other = ball_before(play, paddle, 60), ball_before(play, play:paddle(1), 60)
  play:grant("gravity", 2)
  play:wait(1)
  expect(angle_of(play, paddle, own), 92, 3)
  expect(play:ball(other).angle, 60)
  play:remove(play:effects("gravity", 2)[1].id)
  play:step()
  expect(angle_of(play, paddle, own), 115, 0.01)
end)

on_each_track("two wobbles swing a ball as far as one does", function(play, paddle)
  local ball, widest = ball_before(play, paddle, 0), 0
  play:grant("wobble", 1)
  play:grant("wobble", 2)
  for _ = 1, 30 do
    play:step(6)
    widest = math.max(widest, math.abs(angle_of(play, paddle, ball)))
  end
  expect(widest, 22, 1)
end)

on_each_track("the magnet saves a near miss", function(play, paddle)
  play:grant("magnet", 2)
  local x, y = point(paddle, paddle.width / 2 + 16, 130)
  play:spawn_ball({ x = x, y = y, angle = paddle.angle + 180, speed = 0.5 })
  expect(play:wait_for("paddle_hit", 1).seat, 2)
end)

on_each_track("the fountain's balls leave the way that the paddle faces", function(play, paddle)
  ball_before(play, play:paddle(1), 0)
  play:grant("fountain", 1)
  play:grant("fountain", 2)
  play:wait(0.42)
  expect(angle_of(play, paddle, play:all_balls(1, 2)[1].id), -36, 0.01)
end)

on_each_track("catch holds a ball that the other seat sent", function(play, paddle)
  play:grant("catch", 2)
  local ball = ball_before(play, paddle, 180)
  play:set_ball(ball, { speed = 1, seat = 1 })
  play:wait(1)
  expect({ play:ball(ball).held, play:ball(ball).seat }, { true, 2 })
end)

on_each_track("the exit opens where the paddle can reach it", function(play)
  play:grant("level_exit", 2)
  play:wait(0.2)
  local door = play:all_actors("exit_door")[1]
  expect(#play:events("level_cleared"), 0)
  play:wait_for("level_cleared", 1, { seats = { {}, { pointer = door.x, pointer_y = door.y } } })
end)

on_each_track("a stalled ball is put back on its paddle, aimed ahead", function(play, paddle)
  play:serve(2)
  play:step()
  play:remove(play:all_balls()[1].id)
  local ball = ball_before(play, paddle, 90)
  play:wait(13)
  assert(play:ball(ball).held and math.abs(angle_of(play, paddle, ball)) <= 25.01)
  expect({ play:ball(ball).x, play:ball(ball).y }, { point(paddle, 0, 7) }, 0.1)
end, { stalls = true })

on_each_track("every capsule falls to the paddle, and both seats can hold them all", function(play, paddle)
  play:set_modifier("auto_clear", { mul = 0 })
  ball_before(play, paddle, 0)
  for _, powerup in ipairs(helpers.dropping(play)) do
    if powerup.id ~= "base:level_exit" then
      local x, y = point(paddle, 0, 30)
      play:drop(powerup.id, x, y, 2)
      expect(play:wait_for("collected", 1).powerup, powerup.id)
      play:grant(powerup.id, 1)
      play:step()
    end
  end
  play:bot(5)
end)

test("a ball is kept from running along its own paddle's side", function()
  local play = arena(nil, { seats = 2, with = { no_flat_rallies = true } })
  play:set_paddles({ { track = "left", seat = 1 }, { track = "right", seat = 2 } })
  local across = play:spawn_ball({ x = 790, y = 100, angle = 89, seat = 2 })
  local along = play:spawn_ball({ x = 400, y = 10, angle = 2, seat = 2 })
  play:wait(0.1)
  expect({ play:ball(across).angle, play:ball(along).angle }, { -89, 166 }, 0.01)
end)
