local helpers = require("ability._helpers")

local COLUMN = { "1.......3", "........3", "........3", "........3", "........3", "........3" }

test("ability: a tap as the ball lands smashes it, for one cell", function()
  for _, case in ipairs({ { 0.14, false }, { 0.01, true }, { -0.02, true }, { -0.06, false } }) do
    local play = helpers.arena(2)
    local ball = helpers.tap(play, case[1])
    local smashes = play:events("smashed")
    expect({ #smashes, smashes[1].data.ball, smashes[1].data.perfect }, { 1, ball, case[2] })
    expect(helpers.energy(play), 1.1, 0.001)
    expect(play:ball(ball).speed, 1.7, 0.001)
  end
end)

test("ability: a tap that is too early or too late, or has no cell to spend, does nothing", function()
  for _, case in ipairs({ { 2, 0.25 }, { 2, -0.12 }, { 0.5, 0 } }) do
    local play = helpers.arena(case[1])
    local ball = helpers.tap(play, case[2])
    expect({ #play:events("smashed"), play:ball(ball).speed }, { 0, 1 })
    expect(helpers.energy(play), case[1] + 0.1, 0.001)
  end
end)

test("ability: mashing the button does not smash", function()
  local play = helpers.arena(3)
  play:spawn_ball({ x = 425, y = 200, angle = 180 })
  for _ = 1, 12 do
    play:step(1, helpers.PRESS)
    play:wait(0.1)
  end
  expect({ #play:events("paddle_hit"), #play:events("smashed") }, { 1, 0 })
end)

test("ability: a smash ploughs through three bricks, and then the ball is as it was", function()
  local play = helpers.arena(1, COLUMN, { top = 100 })
  local ball = helpers.tap(play, 0.1)
  play:wait_for("smash_ended", 2)
  expect(#play:events("brick_broken"), 3)
  local after = play:ball(ball)
  expect(after.speed, 1, 0.001)
  expect({ after.pierce, after.damage, #play:events("blast") }, { nil, nil, 0 })
end)

test("ability: a perfect smash ends in a blast, and smash_bricks lengthens one", function()
  local play = helpers.arena(1, COLUMN, { top = 100 })
  play:set_modifier("smash_bricks", { add = 2 })
  helpers.tap(play, 0)
  play:wait_for("smash_ended", 2)
  expect({ #play:events("brick_broken"), #play:events("blast") }, { 5, 1 })
end)

test("ability: a smashed ball that steel turns back is no longer fast", function()
  local play = helpers.arena(1, "1.......#", { top = 300 })
  local ball = helpers.tap(play, 0.1)
  play:wait_for("brick_hit", 1)
  expect(play:ball(ball).speed, 1, 0.001)
end)

test("ability: a ball that is split from a smashed one does not keep its traits", function()
  local play = helpers.arena(1)
  helpers.tap(play, 0.1)
  play:split_balls({ 20 })
  play:wait_for("smash_ended", 2)
  for _, ball in ipairs(play:all_balls()) do
    expect(ball.speed, 1, 0.001)
    expect(ball.pierce, nil)
  end
  expect(play.balls, 2)
end)

test("ability: the press that launches a ball spends nothing, and raises no action_pressed", function()
  local play = start()
  play:wait(0.6, { launch = true, actions = { "ability" } })
  expect({ #play:events("ball_launched"), #play:events("hold_began"), #play:events("action_pressed") }, { 1, 0, 0 })
end)

test("ability: each of two players has a meter and a button", function()
  local play = helpers.arena(0, "1", { seats = 2 })
  local paddle = play:paddle(2)
  play:spawn_ball({ x = paddle.x, y = paddle.y - 30, angle = 180, seat = 2 })
  play:step(1, { seats = { {}, helpers.PRESS } })
  expect(play:wait_for("smashed", 1).seat, 2)
  expect(helpers.energy(play), 0)
  expect(helpers.energy(play, "cells_2"), 0.1, 0.001)
end)
