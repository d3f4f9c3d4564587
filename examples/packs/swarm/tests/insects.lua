local start_wave = require("_start_wave")

test("the formation turns at a wall and keeps its shape", function()
  local play = start_wave("m.........m", { "cannon", "hull" })
  play:wait(4)
  local left, right = table.unpack(play:all_actors("moth"))
  expect({ left.vx < 0, right.x - left.x }, { true, 540 }, 0.1)
end)

test("the game is lost when the formation lands", function()
  local play = start_wave("m", { "cannon", "hull" })
  play:wait_for("game_over", 120)
  expect({ play:outcome(), play:shown().ending.title }, { "lost", "The swarm has landed" })
end)

test("a beetle aims its sting at the ship", function()
  start_wave("b", { "cannon" }):wait_for("ship_struck", 5)
end)

test("a wasp dives at the ship", function()
  local play = start_wave({ "w", "m" }, { "cannon", "formation" })
  expect(play:wait_for("actor_touched", 15).kind, "swarm:wasp")
  expect(play.lives, 3)
end)

test("the queen's fan widens and her escort grows as she weakens", function()
  for _, phase in ipairs({ { 0, 1, 0 }, { 1, 3, 2 }, { 2, 5, 6 } }) do
    local wounds, stings, wasps = table.unpack(phase)
    local play = start_wave({ ".", ".....Q" }, { "cannon" })
    for _ = 1, wounds do
      play:damage_actor(play:all_actors("queen")[1].id, 40)
      play:step()
    end
    play:wait(1.6)
    expect({ #play:all_actors("sting"), #play:all_actors("wasp") }, { stings, wasps })
  end
end)

test("killing the queen wins the game", function()
  local play = start({ mode = "invasion", level = 5 })
  play:damage_actor(play:all_actors("queen")[1].id, 60)
  play:step()
  expect(play:shown().hud.Queen, "50%")
  play:damage_actor(play:all_actors("queen")[1].id, 60)
  expect(play:wait_for("game_over").won, true)
end)
