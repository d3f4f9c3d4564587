local start_wave = require("_start_wave")

local function sting(play, y)
  play:spawn_actor("sting", { x = 400, y = y, vy = 300 })
end

test("the game starts with a ship and music, and no ball", function()
  local play = start({ mode = "invasion" })
  play:wait(1)
  expect({ play.balls, play.lives, play:shown().music }, { 0, 4, "swarm:march" })
end)

test("the ship shoots by itself", function()
  local play = start_wave("m", { "formation" })
  play:spawn_actor("moth", { x = 400, y = 300 })
  expect(play:wait_for("actor_destroyed", 1).points, 20)
end)

test("a bunker stops stings until it wears through, and the ship holds its fire under it", function()
  local play = start_wave("m", { "formation" }, "b")
  for _ = 1, 2 do
    expect(#play:all_shots(), 0)
    sting(play, 440)
    play:wait(0.5)
  end
  expect({ play.lives, #play:all_bricks(), #play:all_shots() }, { 4, 0, 1 })
end)

test("two stings together cost one life, and a later one another", function()
  local play = start_wave("m", { "formation" })
  sting(play, 500)
  sting(play, 450)
  play:wait(3)
  expect(play.lives, 3)
  sting(play, 500)
  play:wait(1)
  expect(play.lives, 2)
end)

test("a pulse wipes out stings and low insects, once a wave", function()
  local play = start_wave("m", { "formation", "cannon" })
  sting(play, 100)
  play:spawn_actor("moth", { y = 400 })
  play:press("pulse_key")
  expect(#play:all_actors(), 1)
  sting(play, 100)
  play:press("pulse_key")
  expect(#play:all_actors(), 2)
end)

test("each card of the refit does what it says", function()
  for card, gain in ipairs({ { "fire_rate", 3.64 }, { "barrels", 2 }, { "shot_damage", 2 } }) do
    local play = start({ mode = "invasion" })
    play:clear_level()
    play:wait(1)
    play:choose(card)
    expect(play:stat(gain[1]), gain[2])
  end
end)

test("upgrades change the volley", function()
  local play = start_wave("m", { "formation" })
  play:wait(2)
  play:grant("barrel")
  play:grant("heavy")
  for _, shot in ipairs(play:all_shots()) do
    play:remove(shot.id)
  end
  play:spawn_actor("queen", { x = 400, y = 450 })
  play:wait_for("actor_hit")
  expect(play:all_actors("queen")[1].hits_left, 120 - 2 * 2)
end)
