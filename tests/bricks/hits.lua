local arena = require("bricks._arena")

test("a phantom is shown by one hit and broken by the next", function()
  local play = arena({ "i" })
  play:spawn_ball({ x = 25, y = 200 })
  expect(play:wait_for("brick_hit").hits_left, 1)
  play:wait_for("brick_broken")
  expect(play.bricks_left, 0)
end)

test("a helmet outlasts any number of balls from below", function()
  local play = arena({ "....h" })
  for try = 1, 30 do
    local ball = play:spawn_ball({ x = 196 + try * 1.9, y = 160 })
    play:wait_for("brick_hit", 1)
    play:remove(ball)
  end
  expect(play.bricks_left, 1)
end)

test("a helmet falls to one ball from above or the side, a shot, or a blast", function()
  for _, attack in ipairs({
    { "spawn_ball", { x = 225, y = 50, angle = 180 } },
    { "spawn_ball", { x = 150, y = 112, angle = 90 } },
    { "fire", { x = 225, y = 200 } },
    { "emit", "blast", { x = 225, y = 140, radius = 40, hits = 1 } },
  }) do
    local play = arena({ "....h" })
    play[attack[1]](play, table.unpack(attack, 2))
    play:wait(0.3)
    expect(play.bricks_left, 0)
  end
end)

test("a prize always drops a good capsule", function()
  local play = arena({ ("p"):rep(16) })
  for _, prize in ipairs(play:all_bricks()) do
    play:damage_brick(prize.id)
  end
  play:step()
  expect(#play:capsules(), 16)
  for _, capsule in ipairs(play:capsules()) do
    expect(capsule.bad, false)
  end
end)

test("an oyster lets out a ball, unless there is a crowd", function()
  local play = arena({ ("P"):rep(16), ("P"):rep(16) })
  play:damage_brick(play:brick_at(8, 1).id)
  play:step()
  expect(play.balls, 1)
  for _, oyster in ipairs(play:all_bricks()) do
    play:damage_brick(oyster.id)
  end
  play:step()
  expect(play.balls, 24)
end)

test("an oyster that breaks between two lives leaves the player their serve", function()
  local play = start({ layout = { bricks = "P.....3", legend = { P = "pearl" } } })
  play:lose_life()
  play:wait_for("life_lost", 1)
  play:break_brick(play:brick_at(1, 1).id)
  play:wait_for("ball_served", 1)
  expect({ play.balls, play:all_balls()[1].held }, { 1, true })
end)

for kind, case in pairs({ two_hit = { hits = 2, points = 25 }, three_hit = { hits = 3, points = 50 } }) do
  test(("%s turns back %d balls, and pays only for the last"):format(kind, case.hits), function()
    local play = arena({ tostring(case.hits) })
    expect(play:brick_at(1, 1).kind, "base:" .. kind)
    for left = case.hits - 1, 0, -1 do
      expect({ play.bricks_left, play.score }, { 1, 0 })
      local ball = play:spawn_ball({ x = 25, y = 200 })
      expect(play:wait_for("brick_hit", 1).hits_left, left)
      expect(math.abs(play:ball(ball).angle), 180)
      play:remove(ball)
    end
    expect({ play.bricks_left, play.score }, { 0, case.points })
  end)
end

test("a bumper scatters the ball, and pays for a while", function()
  local play, widest = arena({ "....b" }), 0
  for _ = 1, 30 do
    local ball = play:spawn_ball({ x = 225, y = 160 })
    play:wait_for("brick_hit", 1)
    widest = math.max(widest, 180 - math.abs(play:ball(ball).angle))
    play:remove(ball)
  end
  assert(widest > 20 and widest <= 35)
  expect(play.score, 100)
end)
