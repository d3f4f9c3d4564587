local arena = require("_arena")
local helpers = require("bosses._helpers")

local function hits_to_beat(toughness)
  local play, hits = helpers.enter("nautilus", { toughness = toughness }), 0
  while helpers.boss(play, "nautilus") do
    helpers.hit(play, "nautilus")
    hits = hits + 1
  end
  return hits
end

test("a boss's health follows the level's toughness", function()
  local usual = hits_to_beat()
  expect({ hits_to_beat(0.5), hits_to_beat(2), hits_to_beat("very") }, { usual / 2, 2 * usual, usual })
end)

test("a boss feels only the first of a flurry of hits", function()
  local once, often = helpers.enter("nautilus"), helpers.enter("nautilus")
  helpers.hit(once, "nautilus")
  for _ = 1, 10 do
    often:damage_actor(helpers.boss(often, "nautilus").id)
    often:damage_actor(helpers.boss(often, "nautilus").id)
    often:step(4)
  end
  assert(helpers.health(once) < 100)
  expect(helpers.health(often), helpers.health(once))
end)

test("a boss takes at most two from one blow", function()
  local two, fifty = helpers.enter("nautilus"), helpers.enter("nautilus")
  helpers.hit(two, "nautilus", 2)
  helpers.hit(fifty, "nautilus", 50)
  expect(helpers.health(fifty), helpers.health(two))
end)

test("a boss does not attack before the ball is launched", function()
  local play = start({ layout = { bricks = "L", legend = { L = "nautilus_lair" } } })
  play:wait(15)
  for _, event in ipairs(play:events("actor_spawned")) do
    assert(event.kind ~= "base:boss_warning")
  end
end)

test("a boss's end clears its level, with no ball lost meanwhile", function()
  local play = start({ layout = { bricks = "333L333", legend = { L = "nautilus_lair" } } })
  play:wait(3)
  play:destroy_actor(helpers.boss(play, "nautilus").id)
  play:step()
  play:set_ball(play:all_balls()[1].id, { held = false, x = 30, y = 500, angle = 180 })
  play:wait_for("level_cleared", 3)
  expect(#play:events("ball_lost"), 0)
end)

test("a level with two bosses lasts until both are beaten", function()
  local play = arena("....N......H", { top = 140, legend = { N = "nautilus_lair", H = "heartwood_lair" } })
  play:wait(3)
  play:destroy_actor(helpers.boss(play, "nautilus").id)
  play:wait(4)
  expect(#play:events("level_cleared"), 0)
  play:destroy_actor(helpers.boss(play, "heartwood").id)
  play:wait_for("level_cleared", 3)
end)
