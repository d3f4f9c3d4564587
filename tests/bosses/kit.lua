local arena = require("_arena")
local lair = require("bosses._lair")

local function hits_to_beat(toughness)
  local play, hits = lair.enter("nautilus", { toughness = toughness }), 0
  while lair.boss(play, "nautilus") do
    lair.hit(play, "nautilus")
    hits = hits + 1
  end
  return hits
end

test("a boss's health follows the level's toughness", function()
  local usual = hits_to_beat()
  expect({ hits_to_beat(0.5), hits_to_beat(2), hits_to_beat("very") }, { usual / 2, 2 * usual, usual })
end)

test("a boss feels only the first of a flurry of hits", function()
  local once, often = lair.enter("nautilus"), lair.enter("nautilus")
  lair.hit(once, "nautilus")
  for _ = 1, 10 do
    often:damage_actor(lair.boss(often, "nautilus").id)
    often:damage_actor(lair.boss(often, "nautilus").id)
    often:step(4)
  end
  assert(lair.health(once) < 100)
  expect(lair.health(often), lair.health(once))
end)

test("a boss takes at most two from one blow", function()
  local two, fifty = lair.enter("nautilus"), lair.enter("nautilus")
  lair.hit(two, "nautilus", 2)
  lair.hit(fifty, "nautilus", 50)
  expect(lair.health(fifty), lair.health(two))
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
  play:destroy_actor(lair.boss(play, "nautilus").id)
  play:step()
  play:set_ball(play:all_balls()[1].id, { held = false, x = 30, y = 500, angle = 180 })
  play:wait_for("level_cleared", 3)
  expect(#play:events("ball_lost"), 0)
end)

test("a level with two bosses lasts until both are beaten", function()
  local play = arena("....N......H", { top = 140, legend = { N = "nautilus_lair", H = "heartwood_lair" } })
  play:wait(3)
  play:destroy_actor(lair.boss(play, "nautilus").id)
  play:wait(4)
  expect(#play:events("level_cleared"), 0)
  play:destroy_actor(lair.boss(play, "heartwood").id)
  play:wait_for("level_cleared", 3)
end)
