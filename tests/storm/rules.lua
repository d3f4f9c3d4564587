local board = require("storm._board")

-- Adds motionless balls, well away from the bricks, until there are `count` balls.
local function hover(play, count)
  play:spawn_ball({ x = 100, y = 100, speed = 0 })
  while play.balls < count do
    play:split_balls({ 10 }, count - play.balls)
  end
end

local function break_tiles(play, count)
  for _, brick in ipairs({ table.unpack(play:all_bricks("storm_tile"), 1, count) }) do
    play:break_brick(brick.id)
  end
end

test("storm_scoring multiplies a batch's points by the size of the swarm", function()
  local play = board()
  break_tiles(play, 2)
  play:step()
  expect(play.score, 10)
  hover(play, 400)
  break_tiles(play, 3)
  play:wait(0.2)
  expect(play.score, 10 + 15 * 5)
  local hud = play:shown().hud
  expect({ hud.Balls, hud.Multiplier, hud["Picture left"] }, { "400", "×5", "95%" })
end)

test("a lone ball is drawn large and has a ring, and those of a full swarm are drawn as they are", function()
  local play = board()
  play:wait(0.2)
  local ball = play:all_balls()[1].id
  assert(play:shown().look.ball.scale > 1.5 and play:drawing("ring", ball))
  hover(play, 12000)
  play:wait(0.4)
  expect(play:shown().look.ball.scale, 1, 0.01)
  assert(not play:drawing("ring", ball))
end)

test("storm_scoring announces a thousand balls once", function()
  local play = board()
  local before = #play:shown().banners
  hover(play, 1000)
  play:wait(0.5)
  expect({ table.unpack(play:shown().banners, before + 1) }, { "1,000 balls" })
end)

test("storm_supply waits for the launch, and rescues a lone ball with a Geyser", function()
  local play = board({})
  play:wait(3)
  expect(#play:capsules(), 0)
  play:step(1, { launch = true })
  expect(play:capsules()[1].powerup, "base:storm_spray")
end)

test("storm_supply keeps capsules coming, and half of them or more triple a small swarm", function()
  local play = board({})
  play:set_modifier("paddle_solid", { mul = 0 })
  play:remove(play:all_balls()[1].id)
  hover(play, 50)
  play:wait(0.1)
  for index = 1, 4 do
    play:wait(2.4)
    local capsules = play:capsules()
    expect(#capsules, 1)
    assert(index % 2 == 1 or capsules[1].powerup == "base:storm_triple")
  end
end)

test("storm_erosion spares a few balls, and reins in a swarm only while it breaks too fast", function()
  local play = board()
  break_tiles(play, 20)
  play:wait(0.15)
  expect({ play:stat("dud_chance"), play:stat("ball_radius") }, { 0, 4 })
  hover(play, 200)
  play:wait(0.1)
  assert(play:stat("dud_chance") > 0.9)
  expect(play:stat("ball_radius"), 1.6)
  play:wait(3)
  expect(play:stat("dud_chance"), 0)
end)

test("storm_sweep takes the last 3% and the walls, and no life can be lost meanwhile", function()
  local play = board()
  break_tiles(play, 96)
  play:wait(1)
  expect(play.bricks_left, 4)
  break_tiles(play, 1)
  play:wait(0.15)
  play:remove(play:all_balls()[1].id)
  play:wait_for("level_cleared", 3)
  expect({ #play:all_bricks(), play.lives }, { 0, 3 })
end)

test("storm_supply gives a paddle that never moves nothing", function()
  local play = board({})
  play:set_modifier("floor", { add = 1 })
  play:bot(20, "idle")
  expect(#play:events("collected"), 0)
end)
