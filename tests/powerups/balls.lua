local arena = require("_arena")
local helpers = require("powerups._helpers")

for _, case in ipairs({
  { "wide", "paddle_width", 1.5 },
  { "narrow", "paddle_width", 0.65 },
  { "dazed", "paddle_width", 0.7 },
  { "slow", "ball_speed", 0.7 },
  { "fast", "ball_speed", 1.28 },
  { "big_ball", "ball_radius", 1.75 },
  { "tiny_ball", "ball_radius", 0.55 },
}) do
  local id, stat, factor = table.unpack(case)
  test(("%s scales %s until it ends"):format(id, stat), function()
    local play = arena()
    local before = play:stat(stat)
    play:grant(id)
    expect(play:stat(stat), before * factor)
    play:wait(play:definition(id).duration + 0.1)
    expect(play:stat(stat), before)
  end)
end

test("multiball's copies keep the ball's traits", function()
  local play = arena()
  play:spawn_ball({ x = 400, y = 300, speed = 1.2, size = 1.5, color = "#ff0000", pierce = true, damage = 2 })
  play:grant("multiball")
  local balls = play:all_balls()
  expect(#balls, 3)
  for _, copy in ipairs(balls) do
    expect({ copy.speed, copy.size, copy.pierce, copy.damage }, { 1.2, 1.5, true, 2 })
    expect(copy.color, balls[1].color)
  end
end)

test("the fountain adds five balls, but none to a crowd or an empty field", function()
  for before, after in pairs({ [0] = 0, [1] = 6, [10] = 12 }) do
    local play = arena(helpers.wall("3"))
    for _ = 1, before do
      play:spawn_ball()
    end
    play:grant("fountain")
    play:wait(3)
    expect(play.balls, after)
  end
end)

test("against a boss the fountain stops at three balls", function()
  local play = arena(helpers.wall("3"), { data = { boss = true } })
  play:spawn_ball()
  play:grant("fountain")
  play:wait(3)
  expect(play.balls, 3)
end)

test("a fireball burns through a wall, but not through steel", function()
  local play = arena({ "1.......#", "........3", "........3", "........3" })
  play:grant("fireball")
  local ball = play:spawn_ball({ x = 425, y = 200, angle = 0 })
  play:wait(0.6)
  expect(#play:all_bricks(), 2)
  expect(math.abs(play:ball(ball).angle), 180)
end)

for id, hits in pairs({ wide = 1, heavy_ball = 3, chain_lightning = 4, bomb_ball = 8 }) do
  test(("with %s, a strike costs a wall %d"):format(id, hits), function()
    local play = arena(helpers.wall("3"))
    play:grant(id)
    expect(helpers.strike(play), hits)
  end)
end

test("a big ball hits the brick beside the one that it strikes", function()
  local play = arena({ ("3"):rep(16) })
  play:grant("big_ball")
  play:spawn_ball({ x = 415, y = 200, angle = 0 })
  play:wait(0.6)
  expect({ play:brick_at(8, 1).hits_left, play:brick_at(9, 1).hits_left }, { 2, 2 })
end)

test("a crowd of bomb balls sets off one blast at a time", function()
  local play = arena(helpers.wall("3"))
  play:grant("bomb_ball")
  for x = 100, 700, 100 do
    play:spawn_ball({ x = x, y = 200, angle = 0 })
  end
  play:wait(0.5)
  expect(#play:events("blast"), 1)
end)

test("duds spoil about half of the hits", function()
  local play = arena(helpers.wall("3"))
  play:grant("duds")
  for ball = 1, 48 do
    play:spawn_ball({ x = 25 + 50 * (ball % 16), y = 150 + ball, angle = 0 })
  end
  play:wait(0.4)
  expect(288 - helpers.hits_left(play), 24, 10)
end)

test("a seeker finds a brick that it was not aimed at", function()
  local play = arena("...........3")
  play:grant("seeker")
  play:spawn_ball({ x = 400, y = 500, angle = 0 })
  expect(play:wait_for("brick_hit", 1.5).column, 12)
end)

test("wobble swings a ball both ways", function()
  local play = arena()
  play:grant("wobble")
  local ball, least, most = play:spawn_ball({ x = 400, y = 500, angle = 0 }), 0, 0
  for _ = 1, 100 do
    play:step()
    least, most = math.min(least, play:ball(ball).angle), math.max(most, play:ball(ball).angle)
  end
  expect({ least, most }, { -22, 22 }, 2)
end)

test("gravity brings a shallow shot down and lets a steep one reach the top", function()
  local play = arena()
  play:grant("gravity")
  local shallow = play:spawn_ball({ x = 100, y = 540, angle = 60 })
  play:spawn_ball({ x = 300, y = 540, angle = 10 })
  expect(play:wait_for("wall_hit", 2).side, "top")
  assert(play:ball(shallow).angle > 90)
end)

test("gravity leaves no ball flying level", function()
  local play = arena()
  play:grant("gravity")
  local ball = play:spawn_ball({ x = 400, y = 300, angle = -90 })
  play:remove(play:effects("gravity")[1].id)
  expect(play:ball(ball).angle, -115)
end)
