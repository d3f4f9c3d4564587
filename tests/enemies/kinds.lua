local arena = require("_arena")

local KINDS = { "jelly", "cinder", "moth", "cog", "wisp" }

for _, kind in ipairs(KINDS) do
  test(kind .. " comes down, but never near the paddle, and leaves in the end", function()
    local play, lowest = arena(), 0
    play:spawn_ball({ x = 700, y = 580, speed = 0 })
    for x = 100, 700, 150 do
      play:spawn_actor(kind, { x = x, y = 22 })
    end
    for _ = 1, 400 do
      play:wait(0.1)
      for _, enemy in ipairs(play:all_actors(kind)) do
        lowest = math.max(lowest, enemy.y + enemy.height / 2)
        assert(enemy.x > 0 and enemy.x < 800)
      end
    end
    assert(lowest > 280 and lowest < 410, lowest)
    expect({ #play:all_actors(), play.score, play.lives }, { 0, 0, 3 })
  end)

  test(kind .. " turns the ball back, and pays when it is destroyed", function()
    local play = arena()
    local enemy = play:spawn_actor(kind, { x = 400, y = 200 })
    local ball = play:spawn_ball({ x = 400, y = 240, angle = 0 })
    play:wait_for("actor_hit", 0.2)
    assert(math.abs(play:ball(ball).angle) > 90)
    play:damage_actor(enemy)
    expect(play.score, play:definition(kind).points)
  end)
end

test("the ball slides off a jelly at an angle", function()
  local play = arena()
  play:spawn_actor("jelly", { x = 400, y = 200 })
  local ball = play:spawn_ball({ x = 400, y = 240, angle = 0 })
  play:wait_for("actor_hit")
  local slip = 180 - math.abs(play:ball(ball).angle)
  assert(slip > 0.5 and slip <= 25, slip)
end)

test("a cinder that is hit blasts the bricks round it", function()
  local play = arena("1......11")
  play:damage_actor(play:spawn_actor("cinder", { x = 400, y = 40 }))
  expect(play.bricks_left, 1)
end)

test("a cinder that is left flares, then falls as an ember that dazes a paddle below it", function()
  for pointer, dazes in pairs({ [400] = 1, [100] = 0 }) do
    local play = arena()
    play:spawn_actor("cinder", { x = 400, y = 384 })
    play:wait(1)
    expect(play:all_actors()[1].pose, "flare")
    play:wait(2.5, { pointer = pointer })
    expect({ #play:effects("dazed"), #play:all_actors(), play.lives }, { dazes, 0, 3 })
  end
end)

test("a moth steals one good capsule, and gives it back when it is hit", function()
  local play = arena()
  local moth = play:spawn_actor("moth", { x = 200, y = 220 })
  play:drop("narrow", 200, 180)
  play:drop("laser", 260, 100)
  play:wait(1.6)
  expect({ #play:capsules(), play:capsules()[1].powerup }, { 1, "base:narrow" })
  play:damage_actor(moth)
  expect(play:capsules()[2].powerup, "base:laser")
end)

test("a cog warns for a second, then drops a shot that dazes", function()
  local play = arena()
  play:spawn_ball({ x = 700, y = 580, speed = 0 })
  local cog = play:spawn_actor("cog", { x = 400, y = 22 })
  play:wait(4.6)
  expect({ play:actor(cog).pose, #play:all_shots() }, { "aim", 0 })
  play:wait_for("paddle_shot", 4, { pointer = play:actor(cog).x })
  expect(#play:effects("dazed"), 1)
end)

test("a cog holds its fire while no ball is in flight", function()
  local play = arena()
  play:spawn_ball({ held = true })
  play:spawn_actor("cog", { x = 400, y = 22 })
  play:wait(20)
  expect(#play:events("paddle_shot") + #play:all_shots(), 0)
end)

test("a wisp blinks, dims the bricks while it lives, and leaves a good capsule", function()
  local play = arena()
  local wisp = play:spawn_actor("wisp", { x = 400, y = 22 })
  play:wait(2.8)
  local before = play:actor(wisp)
  play:wait(0.2)
  local after = play:actor(wisp)
  assert(before.pose == "blink" and math.abs(after.x - before.x) + math.abs(after.y - before.y) > 20)
  expect(play:stat("darkness"), 0.28)
  play:damage_actor(wisp)
  expect({ play:stat("darkness"), play:capsules()[1].bad }, { 0, false })
end)

test("a bot clears a level with all five about", function()
  local row = ("2"):rep(12)
  local data = { enemy = KINDS, enemy_every = 2, enemy_most = 5 }
  local play = start({ layout = { bricks = { row, row, row }, data = data } })
  play:bot(240)
  assert(#play:events("level_cleared") > 0 and #play:events("actor_destroyed") > 0)
end)
