local helpers = require("classics._helpers")

local function turtle()
  return start({ mode = "turtle" })
end

-- Turtle Plus starts out the same.
for _, mode in ipairs({ "turtle", "turtle_plus" }) do
  test(mode .. " has a field of 460 by 460 and one life", function()
    local play = start({ mode = mode })
    expect({ play.width, play.height, play.lives }, { 460, 460, 1 })
    helpers.miss(play)
    expect(play:outcome(), "lost")
  end)

  test(mode .. " opens on 4 by 4 one-hit bricks of 100 by 20", function()
    local play = start({ mode = mode })
    expect(#play:all_bricks(), 16)
    for row, top in ipairs({ 20, 50, 80, 110 }) do
      for column, left in ipairs({ 10, 120, 230, 340 }) do
        local brick = play:brick_at(column, row)
        expect(helpers.box(brick), { left = left, top = top, width = 100, height = 20 })
        expect(brick.hits_left, 1)
      end
    end
  end)

  test(mode .. " has a paddle of 100 by 20 at y = 410, as fast by keys as by mouse", function()
    local play = start({ mode = mode })
    expect(play:paddle(), { x = 230, y = 410, width = 100, height = 20 })
    expect(helpers.paddle_speed(play, { axis = -1 }), -420, 0.1)
    expect(helpers.paddle_speed(play, { axis = 1 }), 420, 0.1)
    expect(helpers.paddle_speed(play, { pointer = 460 }), 420, 0.1)
  end)

  test(mode .. " starts a ball of radius 10 from the centre, at 200 a second and 50 degrees down", function()
    local play = start({ mode = mode })
    local ball = helpers.ball(play)
    expect({ play.balls, ball.x, ball.y, ball.radius }, { 1, 230, 230, 10 })
    play:wait(0.5)
    ball = helpers.ball(play)
    expect({ ball.x - 230, ball.y - 230 }, { 64.279, 76.604 }, 0.01) -- 100 × the cosine and sine of 50°
  end)

  test(mode .. " asks whether to play again after a loss or a win, and names the action that does", function()
    for _, outcome in ipairs({ "lost", "won" }) do
      local play = start({ mode = mode })
      play:end_game(outcome)
      play:step()
      local ending = play:shown().ending
      assert(ending.prompt:find("Play again? Y", 1, true))
      expect(ending.again, "base:turtle_again")
      play:press(ending.again) -- fails unless the mode has this action
    end
  end)

  test(mode .. " can be won by the expert bot", function()
    local play = start({ mode = mode })
    play:bot(900)
    expect(play:outcome(), "won")
  end)
end

for _, case in ipairs({
  { off = "the right wall", event = "wall_hit", x = 430, y = 300, angle = 60, mirror = -60 },
  { off = "the left wall", event = "wall_hit", x = 30, y = 300, angle = -120, mirror = 120 },
  { off = "the ceiling", event = "wall_hit", x = 230, y = 30, angle = 20, mirror = 160, bare = true },
  { off = "a brick", event = "brick_hit", x = 160, y = 160, angle = 20, mirror = 160 },
  { off = "the paddle's middle", event = "paddle_hit", x = 220, y = 385, angle = 140, mirror = 40 },
  { off = "the paddle's end", event = "paddle_hit", x = 180, y = 385, angle = 140, mirror = 40 },
}) do
  test("a rebound off " .. case.off .. " leaves 5 degrees clockwise of the mirror angle", function()
    local play = start({ mode = "turtle", layout = case.bare and { bricks = "1", left = 0, top = 100 } or nil })
    helpers.throw(play, case.x, case.y, case.angle)
    play:wait_for(case.event, 1)
    expect(helpers.ball(play).angle, case.mirror + 5, 0.01)
  end)
end

test("the one wall is the whole game, with no pills and no change of speed", function()
  local play = turtle()
  for index, brick in ipairs(play:all_bricks()) do
    if index == 16 then
      expect(helpers.ball_speed(play), 200, 0.1)
    end
    play:damage_brick(brick.id)
    expect(play:capsules(), {})
  end
  expect(play:wait_for("game_over", 3).won, true)
  expect(play.score, 160)
end)

test("Y is the key that plays again", function()
  expect(start({ mode = "turtle" }):keys("turtle_again"), { "y" })
end)

test("a turtle_brick falls to one hit for 10 points, and turns the ball back", function()
  local play = turtle()
  local brick = play:brick_at(2, 4)
  expect(brick.kind, "base:turtle_brick")
  helpers.throw(play, brick.x, brick.y + 60, 0)
  expect(play:wait_for("brick_broken", 1).brick, brick.id)
  expect({ play.bricks_left, play.score }, { 15, 10 })
  assert(math.abs(helpers.ball(play).angle) > 90)
end)
