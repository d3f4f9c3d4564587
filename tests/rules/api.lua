-- Tests of the parts of the API that the campaign's rules rely on.
local arena = require("_arena")

test("a shielded actor turns a ball and hears each hit, but is hurt only once the shield is down", function()
  local play = arena()
  local actor = play:spawn_actor("moving_brick", { x = 400, y = 200, shielded = true })
  local ball = play:spawn_ball({ x = 400, y = 300 })
  expect(play:wait_for("actor_hit", 1).hits_left, 1)
  expect(math.abs(play:ball(ball).angle), 180)
  play:remove(ball)
  play:fire({ x = 400, y = 300, damage = 9 })
  play:wait_for("actor_hit", 1)
  play:damage_actor(actor, 9)
  play:step()
  expect({ play:actor(actor).shielded, play:actor(actor).hits_left }, { true, 1 })
  play:set_actor(actor, { shielded = false })
  play:damage_actor(actor)
  expect(play:exists(actor), false)
end)

test("an actor starts unshielded, and destroy_actor ignores a shield", function()
  local play = arena()
  local actor = play:spawn_actor("moving_brick")
  expect(play:actor(actor).shielded, false)
  play:set_actor(actor, { shielded = true })
  play:destroy_actor(actor)
  expect(play:exists(actor), false)
end)

test("steer_capsule makes one capsule drift, and it falls as fast as ever", function()
  local play = arena()
  local capsule = play:drop("wide", 400, 100)
  play:drop("wide", 400, 100)
  expect(play:steer_capsule(capsule, -120), true)
  play:wait(1)
  local steered, plain = table.unpack(play:capsules())
  expect({ steered.x, plain.x, steered.y }, { 280, 400, plain.y }, 0.01)
  play:steer_capsule(capsule, 0)
  play:wait(0.5)
  expect(play:capsules()[1].x, 280, 0.01)
end)

test("a steered capsule stops at the wall, and a dead one cannot be steered", function()
  local play = arena()
  local left, right = play:drop("wide", 400, 100), play:drop("wide", 400, 100)
  play:steer_capsule(left, -5000)
  play:steer_capsule(right, 5000)
  play:wait(0.5)
  expect({ play:capsules()[1].x, play:capsules()[2].x }, { 20, 780 })
  expect(pcall(play.steer_capsule, play, left, 5001), false)
  play:remove(left)
  expect(play:steer_capsule(left, 10), false)
end)

test("all_powerups lists the mode's own, those with no weight too", function()
  local found = {}
  for _, powerup in ipairs(start():all_powerups()) do
    assert(not found[powerup.id])
    found[powerup.id] = powerup
  end
  local weight = start():definition("blackout").weight
  expect(found["base:blackout"], { id = "base:blackout", bad = true, weight = weight, data = { tier = 5 } })
  expect({ found["base:overcharge"].weight, found["base:overcharge"].bad }, { 0, false })
  local classic = start({ mode = "diario" }):all_powerups()
  assert(#classic > 0)
  for _, powerup in ipairs(classic) do
    assert(not found[powerup.id], powerup.id)
  end
end)

test("cell_center finds any cell, full, empty or beyond the field", function()
  local play = start({ layout = { bricks = { "1.", ".1" }, cell = { 40, 30 }, left = 100, top = 50, gap = 6 } })
  local brick = play:brick_at(2, 2)
  expect(play:cell_center(2, 2), { x = brick.x, y = brick.y })
  expect(play:cell_center(2, 1), { x = 157, y = 62 }) -- The gap comes off the right and bottom of each cell.
  expect(play:cell_center(-3, 40), { x = -43, y = 1232 })
end)

test("level_data is a copy of the level's data, and empty if it has none", function()
  local data = { flag = true, count = 2.5, word = "tide", list = { "a", "b" } }
  local play = arena("1", { data = data })
  local copy = play.level_data
  copy.count, copy.list[1] = 0, "z"
  expect(play.level_data, data)
  expect(arena().level_data, {})
end)
