--- Starts a board of these bricks, in which the last stays a target. Pegs would be turned into other kinds.
local function board(bricks)
  bricks[#bricks + 1] = { brick = "target", at = { 30, 100 }, size = { 20, 20 } }
  return start({ mode = "pegs", layout = { groups = { { bricks = bricks } } } })
end

local function target(x, y)
  return { brick = "target", at = { x, y }, size = { 22, 22 } }
end

local STRAIGHT_DOWN = { pointer = 400, pointer_y = 500, launch = true }

test("the cannon fires at the pointer", function()
  local play = board({})
  play:step(5, { pointer = 600, pointer_y = 230 })
  expect(play:drawing("cannon").angle, 135, 0.1)
  play:step(1, { pointer = 600, pointer_y = 230, launch = true })
  expect(play:all_balls()[1].angle, 135, 1)
end)

test("the guide ends where the ball first hits", function()
  local play = board({ target(560, 270), target(590, 300), target(530, 260), target(600, 270) })
  local aim = { pointer = 600, pointer_y = 230 }
  play:step(5, aim)
  local points = play:drawing("guide").points
  aim.launch = true
  play:wait_for("brick_hit", 2, aim)
  local ball = play:all_balls()[1]
  expect({ ball.x, ball.y }, points[#points], 5)
  expect(play:drawing("guide"), nil)
end)

test("a shot costs a ball, unless it lands in the bucket", function()
  local play = board({})
  play:remove(play:all_actors()[1].id)
  play:wait_for("life_lost", 5, STRAIGHT_DOWN)
  expect(play.lives, 15)

  local bucket = play:spawn_actor("bucket", { x = 400, y = 584 })
  play:set_actor(bucket, { vx = 0 })
  play:wait_for("life_lost", 5, STRAIGHT_DOWN)
  expect({ play.lives, #play:events("actor_hit") }, { 15, 1 })
end)

test("each peg in a shot is worth more, and the twelfth wins a ball", function()
  local bricks = {}
  for place = 1, 12 do
    bricks[place] = target(50 * place, 300)
  end
  local play = board(bricks)
  for _, brick in ipairs(play:bricks_in({ x = 400, y = 300, width = 800, height = 10 })) do
    play:break_brick(brick.id)
  end
  expect({ play.score, play.lives }, { 100 * (1 + 12) * 12 / 2, 17 })
end)

test("a twin adds a ball", function()
  local play = board({ { brick = "twin", at = { 403, 200 }, size = { 22, 22 } } })
  play:wait_for("brick_broken", 2, STRAIGHT_DOWN)
  expect(play.balls, 2)
end)

test("a kicker throws a slow ball off at full speed", function()
  local play = board({ { brick = "kicker", at = { 200, 300 }, size = { 40, 40 } } })
  local ball = play:spawn_ball({ x = 205, y = 260, angle = 180, speed = 0.1 })
  play:wait_for("brick_hit", 2)
  expect(play:ball(ball).speed, 1.1)
end)

test("the last target grows with each shot", function()
  local play = board({})
  local before = play:all_bricks("target")[1].width
  play:wait_for("ball_served", 5, STRAIGHT_DOWN)
  expect(play:all_bricks("target")[1].width, before * 1.25)
end)

test("each game has other targets", function()
  local function targets(seed)
    local places = {}
    for index, brick in ipairs(start({ mode = "pegs", seed = seed }):all_bricks("target")) do
      places[index] = brick.column .. "," .. brick.row
    end
    expect(#places, 8)
    return table.concat(places, " ")
  end
  assert(targets(1) ~= targets(2))
end)

test("the bot clears every board", function()
  local play = start({ mode = "pegs" })
  play:bot(900)
  expect(play:outcome(), "won")
end)
