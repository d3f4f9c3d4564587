local helpers = require("perks._helpers")

local bounce, break_bricks, count, hover = helpers.bounce, helpers.break_bricks, helpers.count, helpers.hover
local strike, wall, with = helpers.strike, helpers.wall, helpers.with

test("perk static_charge throws a bolt at every third wall", function()
  local play = with({ "static_charge" }, "111")
  play:spawn_ball({ x = 400, y = 300, angle = 90 })
  local left = {}
  for wall_hit = 1, 3 do
    play:wait_for("wall_hit")
    left[wall_hit] = play.bricks_left
  end
  expect(left, { 3, 3, 2 })
end)

test("perk live_wire arcs from a quarter of the balls' breaks, and from no other", function()
  local play = with({ "live_wire" }, wall("1", 8))
  break_bricks(play, 32)
  expect(count(play, "bolt"), 0)
  for shot = 1, 48 do
    strike(play, shot % 16 * 50 + 25)
  end
  expect(count(play, "bolt"), 12, 8)
end)

test("perk lightning_rod throws a bolt only from the paddle's middle", function()
  local play = with({ "lightning_rod" }, "111")
  play:remove(bounce(play, 40))
  expect(play.bricks_left, 3)
  bounce(play, 10)
  expect(play.bricks_left, 2)
end)

test("perk forked_bolts jumps to a new brick for each copy", function()
  local play = with({ "forked_bolts", "forked_bolts" }, "3333")
  play:emit("bolt", { x = 0, y = 0 })
  play:wait(0.5)
  local hits = {}
  for column, brick in ipairs(play:all_bricks()) do
    hits[column] = brick.hits_left
  end
  expect(hits, { 2, 2, 2, 3 })
end)

test("perk high_voltage breaks armour with one bolt", function()
  local play = with({ "high_voltage" }, "33")
  play:emit("bolt", { x = 0, y = 0 })
  play:step()
  expect(play.bricks_left, 1)
end)

test("perk closing_storm brings Overcharge at twelve bricks", function()
  local play = with({ "closing_storm" }, wall("1", 1), { "finale" })
  break_bricks(play, 3)
  expect(#play:effects("overcharge"), 0)
  break_bricks(play, 1)
  expect(#play:effects("overcharge"), 1)
end)

test("perk friction throws bolts for sliding, at most one a second", function()
  local play = with({ "friction" }, wall("1", 1))
  hover(play)
  play:wait(2)
  expect(count(play, "bolt"), 0)
  for step = 1, 25 do
    play:wait(0.1, { pointer = step % 2 == 0 and 100 or 700 })
  end
  expect(count(play, "bolt"), 2)
end)

test("fusion tempest clears a column at every fourth bolt", function()
  local play = with({ "tempest" }, wall("2", 5))
  for _ = 1, 3 do
    play:emit("bolt", { x = 0, y = 0 })
  end
  play:step()
  local before = play.bricks_left
  play:emit("bolt", { x = 0, y = 0 })
  play:step()
  assert(before - play.bricks_left >= 5)
end)
