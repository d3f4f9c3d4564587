local helpers = require("lbreakout._helpers")

local KINDS = { -- hits, then points
  a = { 1, 100 }, b = { 2, 200 }, c = { 3, 300 }, v = { 4, 400 },
  x = { 1, 200 }, y = { 2, 400 }, z = { 3, 600 }, ["*"] = { 1, 200 }, ["!"] = { 1, 200 },
}
for symbol in ("defghijkFGHIJK"):gmatch(".") do
  KINDS[symbol] = { 1, 100 }
end

for symbol, kind in pairs(KINDS) do
  test(("`%s` is required, takes %d hits and scores %d once"):format(symbol, kind[1], kind[2]), function()
    local play = helpers.start({ symbol .. "...d" })
    expect(play.bricks_left, 2)
    for _ = 1, kind[1] do
      assert(play:brick_at(1, 1))
      expect(play.score, 0)
      helpers.strike(play, 1, 1)
    end
    expect(play:brick_at(1, 1), nil)
    expect(play.score, kind[2])
  end)
end

test("a character places the same kind of brick in every set", function()
  local kinds = {}
  for index, brick in ipairs(helpers.start({ "E#@cvz*!" }):all_bricks()) do
    kinds[index] = brick.kind:sub(6)
  end
  expect(kinds, {
    "lb_wall", "lb_metal", "lb_chaos_brick", "lb_strong_3", "lb_invisible", "lb_regenerating_3", "lb_explosive",
    "lb_growing",
  })
end)

test("the eight plain bricks have eight colours", function()
  local seen = {}
  for _, brick in ipairs(helpers.start({ "defghijk" }):all_bricks()) do
    assert(not seen[brick.color])
    seen[brick.color] = true
  end
end)

for symbol, points in pairs({ E = 0, ["#"] = 1000, ["@"] = 1000 }) do
  test(("`%s` need not go, and is worth %d to an energy ball"):format(symbol, points), function()
    local play = helpers.start({ symbol .. "...d" })
    expect(play.bricks_left, 1)
    helpers.strike(play, 1, 1)
    helpers.grant(play, "lb_explosive_balls")
    helpers.strike(play, 1, 1)
    assert(play:brick_at(1, 1))
    helpers.grant(play, "lb_energy")
    helpers.strike(play, 1, 1)
    expect({ play:brick_at(1, 1) ~= nil, play.score }, { points == 0, points })
  end)
end

test("a ball leaves `@` in any direction", function()
  local play, least, most = helpers.start({ "....@...d" }), 180, 0
  for _ = 1, 30 do
    local angle = math.abs(helpers.strike(play, 5, 1).angle)
    least, most = math.min(least, angle), math.max(most, angle)
  end
  assert(least < 120 and most > 160)
end)

test("regenerating bricks gain a hit every four seconds, and a hit restarts the wait", function()
  local play = helpers.start({ "xyz" })
  local function hits()
    return { play:brick_at(1, 1).hits_left, play:brick_at(2, 1).hits_left, play:brick_at(3, 1).hits_left }
  end
  play:wait(3.9)
  expect(hits(), { 1, 2, 3 })
  helpers.strike(play, 3, 1)
  play:wait(3.8)
  expect(hits(), { 2, 3, 2 })
  play:wait(0.4)
  expect(hits(), { 3, 3, 3 })
end)

test("an explosion takes the required neighbours 150 ms later, chains, and spares walls", function()
  local play = helpers.start({ "zE*v.d", "#*@...", "cd...." }, { bonus = { "0" } })
  helpers.break_at(play, 2, 2)
  play:wait(0.12)
  expect(play.bricks_left, 6)
  play:wait(0.05)
  expect(play.bricks_left, 2)
  play:wait(0.15)
  expect({ play.bricks_left, #play:all_bricks(), play.score }, { 1, 4, 1800 })
  expect(helpers.falling(play), { "lb_points_200" })
end)

test("`!` fills the empty cells round it, but not its own or a ball's", function()
  local play = helpers.start({ "E..", ".!.", "..." })
  local ball = helpers.strike(play, 2, 2)
  assert(ball.y > 40)
  expect({ #play:all_bricks("lb_grown"), play.bricks_left, #play:events("level_cleared") }, { 6, 6, 0 })
  assert(not play:brick_at(2, 2) and not play:brick_at(2, 3))
end)

test("growth reaches one row below the grid, and not into the walls", function()
  local rows = { [18] = "!" }
  for row = 1, 17 do
    rows[row] = "."
  end
  local play = helpers.start(rows)
  helpers.break_at(play, 1, 18)
  expect(play.bricks_left, 5)
  assert(play:brick_at(1, 19))
end)

test("a bonus belongs to its cell: a grown brick drops it, and only once", function()
  local play = helpers.start({ "d!.!" }, { bonus = { "l.m" } })
  helpers.break_at(play, 1, 1)
  helpers.break_at(play, 2, 1)
  helpers.break_at(play, 1, 1)
  helpers.break_at(play, 3, 1)
  helpers.break_at(play, 4, 1)
  helpers.break_at(play, 3, 1)
  expect(helpers.falling(play), { "lb_life", "lb_energy" })
end)
