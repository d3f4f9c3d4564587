local helpers = require("bosses._helpers")

local function remove_all(play, kind)
  for _, actor in ipairs(play:all_actors(kind)) do
    play:remove(actor.id)
  end
end

test("nautilus takes double from a ball above it", function()
  local function lost_to(side)
    local play = helpers.enter("nautilus")
    remove_all(play, "nautilus_pearl")
    local boss = helpers.boss(play, "nautilus")
    play:spawn_ball({ x = boss.x, y = boss.y + side * 100, angle = side < 0 and 180 or 0 })
    play:wait_for("actor_hit", 1)
    return boss.hits_left - helpers.boss(play, "nautilus").hits_left
  end
  assert(lost_to(1) > 0)
  expect(lost_to(-1), 2 * lost_to(1), 1)
end)

test("nautilus strings more pearls in each phase", function()
  local play = helpers.enter("nautilus")
  for phase, pearls in ipairs({ 5, 7, 9 }) do
    helpers.reach_phase(play, "nautilus", phase)
    play:wait(2)
    expect(#play:all_actors("nautilus_pearl"), pearls)
  end
end)

test("furnace can be hurt only while its doors are open, which they are by turns", function()
  local play = helpers.enter("furnace")
  local boss = helpers.boss(play, "furnace").id
  play:damage_actor(boss)
  play:wait(4.5)
  expect(helpers.health(play), 100)
  play:damage_actor(boss)
  play:wait(1)
  assert(helpers.health(play) < 100)
  expect(play:actor(boss).shielded, false)
  play:wait(5)
  expect(play:actor(boss).shielded, true)
end)

test("furnace is blown open by a keg, and sets out another as it shuts", function()
  local play = helpers.enter("furnace")
  play:damage_actor(play:all_actors("furnace_keg")[1].id)
  play:step()
  expect({ helpers.boss(play, "furnace").shielded, #play:all_actors("furnace_keg") }, { false, 1 })
  play:wait(9.5)
  expect({ helpers.boss(play, "furnace").shielded, #play:all_actors("furnace_keg") }, { true, 2 })
end)

test("heartwood regrows its hedge a bud at a time, and thorny at the last", function()
  local play = helpers.enter("heartwood")
  play:wait(2.5)
  expect(#play:all_actors("heartwood_hedge"), 9)
  remove_all(play, "heartwood_hedge")
  play:wait(1.5)
  expect({ #play:all_actors("heartwood_bud"), #play:all_actors("heartwood_hedge") }, { 1, 0 })
  play:wait(1.5)
  expect(play:all_actors("heartwood_hedge")[1].hits_left, 1)
  helpers.reach_phase(play, "heartwood", 3)
  remove_all(play, "heartwood_hedge")
  play:wait(4.5)
  expect(#play:all_actors("heartwood_hedge"), 9)
  expect(play:all_actors("heartwood_hedge")[9].hits_left, 2)
end)

test("regulator adds shields in each phase, and turns them back in the second", function()
  local play = helpers.enter("regulator")
  local function turning()
    local function bearing()
      local boss, shield = helpers.boss(play, "regulator"), play:all_actors("regulator_shield")[1]
      return math.atan(shield.x - boss.x, boss.y - shield.y)
    end
    local before = bearing()
    play:wait(1.1)
    return math.sin(bearing() - before) > 0
  end
  for phase, shields in ipairs({ 4, 6, 8 }) do
    helpers.reach_phase(play, "regulator", phase)
    play:wait(2)
    expect({ #play:all_actors("regulator_shield"), turning() }, { shields, phase ~= 2 })
  end
end)

test("regulator swings its pendulum well clear of the paddle", function()
  local play, left, right = helpers.enter("regulator"), 0, 0
  for _ = 1, 50 do
    play:wait(0.1)
    local bob = play:all_actors("regulator_bob")[1]
    local across = bob.x - helpers.boss(play, "regulator").x
    left, right = math.min(left, across), math.max(right, across)
    assert(bob.y + bob.height / 2 < 380)
  end
  assert(left < -120 and right > 120)
end)

test("eclipse jumps to the gate that it has opened", function()
  local play = helpers.enter("eclipse")
  helpers.wait_until(play, "a gate", function()
    return #play:all_actors("eclipse_gate") > 0
  end)
  local gate = play:all_actors("eclipse_gate")[1]
  play:wait(1)
  assert(math.abs(helpers.boss(play, "eclipse").x - gate.x) > 100)
  play:wait(0.5)
  expect(helpers.boss(play, "eclipse").x, gate.x, 1)
end)

test("eclipse hides among decoys that vanish at a touch, and then in the dark", function()
  local play = helpers.enter("eclipse")
  helpers.reach_phase(play, "eclipse", 2)
  play:wait(3.5)
  local decoys, health = play:all_actors("eclipse_decoy"), helpers.health(play)
  expect(#decoys, 2)
  play:damage_actor(decoys[1].id)
  play:step()
  expect({ #play:all_actors("eclipse_decoy"), helpers.health(play), play:stat("darkness") }, { 1, health, 0 })
  helpers.reach_phase(play, "eclipse", 3)
  play:wait(2)
  assert(play:stat("darkness") > 0.8)
  play:destroy_actor(helpers.boss(play, "eclipse").id)
  play:step()
  expect(play:stat("darkness"), 0)
end)
