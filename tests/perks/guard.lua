local helpers = require("perks._helpers")

local count, energy, hover, is_saved = helpers.count, helpers.energy, helpers.hover, helpers.is_saved
local set_energy, wall, with = helpers.set_energy, helpers.wall, helpers.with

test("perk long_arms widens the paddle", function()
  expect(with({ "long_arms", "long_arms" }):paddle().width, 108 * 1.15 * 1.15)
end)

test("perk safety_net saves the last ball once in each level", function()
  local play = start({ mode = "gauntlet", without = { "perk_dealer" } })
  play:grant("safety_net")
  local function drop()
    play:set_ball(play:all_balls()[1].id, { held = false, x = 30, y = 570, angle = 180 })
    play:wait_for("ball_lost")
    return { play.lives, #play:all_actors("perk_net") }
  end
  play:spawn_ball({ held = true })
  expect(drop(), { 3, 1 })
  expect(drop(), { 3, 0 })
  expect(drop(), { 2, 0 })
  play:skip_level()
  play:wait_for("level_started")
  expect(drop(), { 2, 0 })
end)

test("perk second_wind gives two lives", function()
  expect(with({ "second_wind" }).lives, 5)
end)

test("perk wingman fires only while a ball is in flight, and is back on the next level", function()
  local play = with({ "wingman", "wingman" }, wall("1", 1))
  play:wait(3)
  expect(play.bricks_left, 16)
  hover(play)
  play:wait(4.5)
  assert(play.bricks_left <= 14 and play:events("brick_broken")[1].shot)
  play = start({ mode = "gauntlet", without = { "perk_dealer" } })
  play:grant("wingman")
  play:skip_level()
  play:wait_for("level_started")
  expect(#play:all_actors("perk_drone"), 1)
end)

test("perk parry answers an attack, and is not dazed by it", function()
  local play = with({ "parry" }, wall("1", 1))
  set_energy(play, 0)
  play:fire({ x = play:paddle().x, y = 520, angle = 180, hostile = true })
  play:wait_for("paddle_shot")
  expect({ #play:effects("dazed"), count(play, "bolt") }, { 0, 4 })
  assert(energy(play) >= 1)
end)

test("perk last_stand works only on the last life", function()
  local play, seen = with({ "last_stand" }), {}
  for place, change in ipairs({ -1, -1, 1 }) do
    play:add_lives(change)
    play:wait(0.3)
    seen[place] = { play:stat("paddle_width") / 108, play:stat("ball_damage") }
  end
  expect(seen, { { 1, 1 }, { 1.4, 3 }, { 1, 1 } })
end)

test("fusion force_field spends the meter on the last ball, once in a level", function()
  local play = with({ "force_field" })
  set_energy(play, 0.5)
  expect(is_saved(play), false)
  set_energy(play, 2)
  expect({ is_saved(play), energy(play) }, { true, 0 })
  set_energy(play, 2)
  expect(is_saved(play), false)
end)

test("fusion squadron shoots the nearest bricks while a ball flies", function()
  local play = with({ "squadron" }, "111")
  play:wait(2)
  expect(#play:all_shots(), 0)
  hover(play)
  assert(play:wait_for("brick_broken", 2).shot)
end)
