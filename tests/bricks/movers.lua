local arena = require("bricks._arena")

test("a shuttle is required, and slides between a wall and a brick", function()
  local play, least, most = arena({ ".m..#", "1" }), 800, 0
  expect(play.required_left, 2)
  for _ = 1, 100 do
    play:wait(0.1)
    local x = play:all_actors("moving_brick")[1].x
    least, most = math.min(least, x), math.max(most, x)
  end
  expect({ least, most }, { 25, 175 }, 5)
end)

test("neighbouring shields join, and the level sets their speed", function()
  local shields = arena({ ".MMM.M", "......M" }, { data = { speed = 2 } }):all_actors("moving_shield")
  expect(#shields, 3)
  expect({ shields[1].width, shields[2].width, shields[1].vx, shields[3].vx }, { 150, 50, 140, -140 })
  expect(shields[1].required, false)
end)

test("sliders in a row turn back from each other", function()
  local play = arena({ "mmm..MM...m.m" })
  for _ = 1, 300 do
    play:wait(0.1)
    local all = play:all_actors()
    for index, one in ipairs(all) do
      for _, other in ipairs({ table.unpack(all, index + 1) }) do
        assert(math.abs(one.x - other.x) > (one.width + other.width) / 2 - 4)
      end
    end
  end
end)

test("a piercing ball flies on through a shuttle, where another bounces", function()
  for _, pierce in ipairs({ true, false }) do
    local play = arena({ "....m" })
    local ball = play:spawn_ball({ x = 210, y = 170, angle = 25, pierce = pierce })
    play:wait_for("actor_destroyed", 1)
    expect(play:ball(ball).angle, pierce and 25 or 155, 1)
  end
end)

test("satellites and shields circle the nearest hub, even once it has gone", function()
  local play = arena({ "...H.o....O.H" }, { top = 200 })
  expect(play.required_left, 3)
  play:damage_brick(play:brick_at(4, 1).id, 3)
  local satellite, shield = play:all_actors("orbiting_brick")[1].id, play:all_actors("orbiting_shield")[1].id
  for _, place in ipairs({ { 0, 100 }, { -100, 0 }, { 0, -100 }, { 100, 0 } }) do
    play:wait(2.5)
    expect({ play:actor(satellite).x - 175, play:actor(satellite).y - 210 }, place, 2)
    expect({ 625 - play:actor(shield).x, play:actor(shield).y - 210 }, place, 2)
  end
end)

test("a satellite stays in the field, and one with no hub stays put", function()
  local play = arena({ "H...o" })
  for _ = 1, 40 do
    play:wait(0.5)
    local satellite = play:all_actors()[1]
    assert(satellite.x >= 25 and satellite.y > 9)
  end
  play = arena({ "o" })
  play:wait(1)
  expect(play:all_actors()[1].x, 25)
end)
