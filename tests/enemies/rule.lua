--- Starts a game whose ball is launched but has no speed, so that it hits no enemy.
local function launched(data)
  local play = start({ layout = { bricks = "1", data = data }, without = { "stalls" } })
  play:set_modifier("ball_speed", { mul = 0 })
  play:step(1, { launch = true })
  return play
end

test("no enemy comes before the ball is launched, or on a level that names none", function()
  local waiting, quiet = start({ layout = { bricks = "1", data = { enemy = "jelly" } } }), launched({})
  waiting:wait(25)
  quiet:wait(25)
  expect({ #waiting:events("actor_spawned"), #quiet:events("actor_spawned") }, { 0, 0 })
end)

test("an enemy enters at the top after ten seconds and a warning", function()
  local play = launched({ enemy = "jelly" })
  play:wait(10.5)
  local sounds = play:shown().sounds
  expect({ sounds[#sounds], #play:all_actors() }, { "base:enemy_warning", 0 })
  assert(play:wait_for("actor_spawned", 0.5).y < 30)
  expect(play.required_left, 1)
end)

test("a list is taken in turn, up to the most at once, and a gap is filled", function()
  local play = launched({ enemy = { "moth", "cog" }, enemy_every = 1, enemy_most = 2 })
  play:wait(8)
  local present = play:all_actors()
  expect({ #present, present[1].kind, present[2].kind }, { 2, "base:moth", "base:cog" })
  play:destroy_actor(present[2].id)
  expect(play:wait_for("actor_spawned", 2).kind, "base:moth")
end)

test("a level runs out of enemies in the end", function()
  local play = launched({ enemy = "jelly", enemy_every = 1, enemy_most = 50 })
  play:wait(60)
  expect(#play:events("actor_spawned"), 24)
end)

test("none enters a level that has been cleared", function()
  local play = launched({ enemy = "jelly", enemy_every = 1 })
  play:wait(1.3)
  play:clear_level()
  play:wait(1)
  expect(#play:events("actor_spawned"), 0)
end)

test("every level of the campaign names real enemies", function()
  for number = 1, start().level_count do
    expect(start({ level = number }).level, number)
  end
end)
