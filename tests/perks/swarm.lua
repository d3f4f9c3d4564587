local helpers = require("perks._helpers")

local break_bricks, count, hits_left, hover = helpers.break_bricks, helpers.count, helpers.hits_left, helpers.hover
local lose_ball, wall, with = helpers.lose_ball, helpers.wall, helpers.with

test("perk twin_serve adds a ball to each serve, and none to a catch", function()
  local play = start({ mode = "gauntlet" })
  play:grant("twin_serve")
  play:grant("twin_serve")
  play:step(2, { launch = true })
  expect(play.balls, 3)
  play:set_ball(play:all_balls()[1].id, { held = true })
  play:step(2)
  play:step(2, { launch = true })
  expect({ count(play, "ball_launched"), play.balls }, { 2, 3 })
  play:lose_life()
  play:wait_for("ball_served")
  play:step(2, { launch = true })
  expect(play.balls, 3)
end)

test("perk mitosis lets out a ball at the twelfth break", function()
  local play = with({ "mitosis" }, wall("1", 1))
  hover(play)
  break_bricks(play, 11)
  expect(play.balls, 1)
  break_bricks(play, 1)
  expect(play.balls, 2)
end)

test("perk juggler grows with the balls, up to five extra, and shrinks again", function()
  local play = with({ "juggler" })
  for ball = 1, 8 do
    hover(play, 50 * ball)
  end
  play:wait(0.6)
  expect({ play:stat("paddle_width"), play:stat("score_factor") }, { 108 * 1.5, 2 })
  for _, ball in ipairs(play:all_balls(7)) do
    play:remove(ball.id)
  end
  play:wait(0.6)
  expect({ play:stat("paddle_width"), play:stat("score_factor") }, { 108, 1 })
end)

test("perk parting_gift blasts the bricks when a ball is lost", function()
  local play = with({ "parting_gift" }, "3")
  play:set_modifier("floor", nil)
  play:spawn_ball({ x = 50, y = 560, angle = 180 })
  play:wait_for("ball_lost")
  expect(play:brick_at(1, 1).hits_left, 1)
end)

test("perk ball_lightning throws a bolt from each ball in flight", function()
  local play = with({ "ball_lightning" }, wall("1", 1))
  hover(play, 100)
  hover(play, 700)
  play:spawn_ball({ held = true })
  play:wait(3.5)
  expect(play.bricks_left, 14)
end)

test("perk homing_instinct bends a ball into a brick that it would miss", function()
  local play = with({ "homing_instinct" }, ".......1.......1")
  play:spawn_ball({ x = 300, y = 540 })
  expect(play:wait_for("brick_hit", 1.5).column, 8)
end)

test("perk tether hits what lies between two balls", function()
  local play = with({ "tether" }, "..222...........\n\n\n2")
  play:spawn_ball({ x = 30, y = 110, speed = 0 })
  play:wait(1.3)
  expect(hits_left(play), 8)
  play:spawn_ball({ x = 400, y = 110, speed = 0 })
  play:wait(1.2)
  expect(hits_left(play), 5)
end)

test("fusion hydra replaces four lost balls in a level", function()
  local play = with({ "hydra" })
  hover(play)
  local gains = {}
  for loss = 1, 5 do
    local before = play.balls
    lose_ball(play)
    gains[loss] = play.balls - before
  end
  expect(gains, { 1, 1, 1, 1, 0 })
end)
