--- Starts a level with one brick at (400, 300), and a target far away so that the level goes on.
local function field(kind)
  local bricks = { { brick = kind, size = { 30, 30 } }, { brick = "target", at = { -350, -250 } } }
  return start({ mode = "arcade", layout = { groups = { { at = { 400, 300 }, bricks = bricks } } } })
end

--- Sends a ball with no weight at that brick, and returns the ball as it leaves.
local function drop(play, x, speed)
  local ball = play:spawn_ball({ x = x, y = 240, angle = 180, speed = speed, gravity = 0 })
  play:wait_for("brick_hit", 1)
  return play:ball(ball)
end

test("a ball glances off the side of a peg", function()
  local play = field("peg")
  local ball = drop(play, 411, 1)
  expect(play:events("brick_hit")[1].normal, 30, 0.1)
  assert(ball.angle > 60 and ball.angle < 90)
end)

test("a peg slows the ball, and a kicker speeds it up to a limit", function()
  expect(drop(field("peg"), 400, 0.5).speed, 0.4)
  expect(drop(field("kicker"), 400, 0.5).speed, 0.7)
  expect(drop(field("kicker"), 400, 1).speed, 1.15)
end)

test("a peg counts double if the ball lands on top of it", function()
  for x, points in pairs({ [400] = 20, [418] = 10 }) do
    local play = field("peg")
    drop(play, x, 1)
    expect(play.score, points)
  end
end)

test("a run raises the points until the paddle, which gives the ball its speed back", function()
  local play = start({ mode = "arcade", layout = { bricks = "oooxx" } })
  play:break_brick(play:brick_at(1, 1).id)
  play:break_brick(play:brick_at(2, 1).id)
  local ball = play:spawn_ball({ x = play:paddle().x + 30, y = 520, angle = 180, speed = 0.3 })
  play:wait_for("paddle_hit", 1)
  play:break_brick(play:brick_at(3, 1).id)
  play:step()
  expect(play.score, 10 + 20 + 10)
  expect(play:ball(ball).speed, 1, 0.02)
end)

test("the carousel's wheel turns while its lift rides down", function()
  local play = start({ mode = "arcade", level = 2 })
  play:wait(4)
  expect({ play:group("wheel").angle, play:group("lift").y }, { 96, 320 }, 1)
end)

test("the bowl is open only at the bottom", function()
  local play = start({ mode = "arcade", level = 3 })
  play:spawn_ball({ x = 150, y = 300, angle = -90, gravity = 0 })
  expect(play:wait_for("wall_hit", 1).normal, 90, 0.1)
  play:spawn_ball({ x = 530, y = 530, angle = 150 })
  play:wait_for("ball_lost", 0.5)
end)

test("a bot clears all three levels", function()
  local play = start({ mode = "arcade" })
  play:bot(600)
  expect(play:outcome(), "won")
end)
