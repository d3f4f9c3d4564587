local arena = require("_arena")

local CIRCLE = { shape = "circle", radius = 10 }

---@param found { x: number, y: number }?
---@param x number
---@param y number
local function expect_at(found, x, y)
  assert(found, "it is gone")
  assert(math.abs(found.x - x) + math.abs(found.y - y) < 1e-6, ("it is at %g, %g"):format(found.x, found.y))
end

--- Starts the arena with these groups, and one brick in the corner of its grid.
---@param ... LevelGroup
---@return Play
local function with_groups(...)
  return arena(nil, { groups = { ... } })
end

---@param path Path
---@return Play
local function on_path(path)
  return with_groups({ name = "g", at = { 300, 200 }, path = path, bricks = { { brick = "one_hit" } } })
end

test("a ring's copies are turned about the group's centre, and spin with it", function()
  local ring = { brick = "one_hit", at = { 0, -90 }, size = { 40, 16 }, ring = 4 }
  local play = with_groups({ at = { 400, 220 }, spin = 30, bricks = { ring } })
  local group = play:all_groups()[1]
  local top, _, right = table.unpack(play:group_bricks(group.id))
  expect({ play.bricks_left, top.width, top.height, top.free, top.shape }, { 5, 40, 16, true, "box" })
  expect_at(top, 400, 130)
  expect_at(right, 490, 220)
  expect({ top.group, right.angle, right.local_x }, { group.id, 90, 90 })
  play:wait(3)
  expect_at(play:brick(top.id), 490, 220)
  expect({ play:brick(top.id).angle, play:brick(top.id).local_y, play:group(group.id).angle }, { 90, -90, 90 })
end)

test("a group inside another is carried by it", function()
  local moon = { name = "moon", at = { 100, 0 }, spin = 90, bricks = { { brick = "one_hit", at = { 20, 0 } } } }
  local play = with_groups({ name = "planet", at = { 400, 200 }, spin = 90, groups = { moon } })
  play:wait(1)
  expect_at(play:group("moon"), 400, 300)
  expect_at(play:group_bricks("moon")[1], 380, 300)
  expect({ #play:group_bricks("planet"), #play:group_bricks("planet", true) }, { 0, 1 })
  expect(play:group("moon").parent, play:group("planet").id)
  play:remove(play:group("planet").id)
  expect({ #play:all_groups(), play.bricks_left }, { 0, 1 })
end)

test("a path loops, goes to and fro, stops, or is a circle", function()
  local corner = { { 0, 0 }, { 30, 0 }, { 30, 40 } }
  local cases = {
    { { points = corner, speed = 10 }, 9.5, 315, 220 },
    { { points = corner, speed = -10 }, 2.5, 315, 220 },
    { { points = corner, speed = 10, mode = "to_and_fro" }, 9.5, 330, 215 },
    { { points = corner, period = 2, mode = "once" }, 5, 330, 240 },
    { { points = { { 0, 0 }, { 100, 0 } }, period = 6, mode = "to_and_fro", ease = true }, 1, 325, 200 },
    { { radius = 50, period = 4 }, 1, 350, 200 },
    { { radius = 50, period = 4, phase = 0.5 }, 1, 250, 200 },
  }
  for _, case in ipairs(cases) do
    local play = on_path(case[1])
    play:wait(case[2])
    expect_at(play:group_bricks("g")[1], case[3], case[4])
  end
end)

test("a change of spin, pace or route starts from where the group is", function()
  local play = on_path({ radius = 50, period = 4 })
  play:set_group("g", { spin = 45 })
  play:wait(1)
  local path = play:group_path("g")
  path.period = -2
  play:set_group("g", { path = path, spin = -15 })
  expect_at(play:group("g"), 350, 200)
  play:wait(1)
  expect_at(play:group("g"), 250, 200)
  expect({ play:group("g").angle, play:group("g").progress }, { 30, 0.75 })
  play:set_group("g", { path = { points = { { 0, 0 }, { 0, 60 } }, period = 1, mode = "once" } })
  play:wait(0.5)
  play:set_group("g", { path = false })
  play:wait(1)
  expect_at(play:group("g"), 250, 230)
  expect(play:group_path("g"), nil)
end)

test("a script makes groups, and bricks in them", function()
  local play = arena()
  local outer = play:spawn_group({ x = 400, y = 200, angle = 90 }, { { brick = "two_hit", at = { 0, -50 }, ring = 3 } })
  local inner = play:spawn_group({ local_x = 100 }, nil, outer)
  local brick = play:spawn_brick("one_hit", { group = inner, local_x = 10, collider = CIRCLE, bounce = 0.5 })
  expect_at(play:brick(brick), 400, 310)
  expect({ play.bricks_left, play:brick(brick).width, play:brick(brick).bounce }, { 5, 20, 0.5 })
  play:set_brick(brick, { group = false })
  play:set_group(outer, { x = 100 })
  expect_at(play:brick(brick), 400, 310)
  play:remove(outer)
  expect({ play:exists(inner), play:spawn_brick("one_hit", { group = inner }) }, { false, false })
  expect({ play:spawn_group({}, {}, outer), play:set_group("none", {}), play.bricks_left }, { false, false, 2 })
end)

test("a brick leaves its cell, takes another, and keeps its handle and its damage", function()
  local play = arena({ "31" })
  local brick = play:brick_at(1, 1).id
  play:damage_brick(brick)
  expect(play:set_brick(brick, { column = 2 }), false)
  play:set_brick(brick, { x = 333, y = 111 })
  expect({ play:brick_at(1, 1), play:brick_at(7, 6).id, play:brick(brick).free }, { nil, brick, true })
  expect(play:add_brick("one_hit", 7, 6), false)
  play:set_brick(brick, { column = 3, row = 2 })
  local now = play:brick(brick)
  expect({ now.x, now.y, now.hits_left, now.free, now.shape }, { 125, 30, 2 })
end)

test("all the rows step down at once, until one would leave the field", function()
  local play = arena({ "12", "3." })
  local first = play:brick_at(1, 1).id
  expect({ play:shift_bricks(0, 1), play:shift_bricks(-1, 0) }, { true, false })
  expect({ play:brick_at(1, 2).id, play:brick_at(1, 3).kind, #play:all_bricks() }, { first, "base:three_hit", 3 })
end)

test("a brick takes any number of hits, and scores once", function()
  local play = arena({ "1#1" }, { legend = { ["#"] = "unbreakable" } })
  local brick, steel = play:brick_at(1, 1).id, play:brick_at(2, 1).id
  play:set_brick(brick, { hits_left = 50 })
  expect(play:brick(brick).hits_left, 1)
  play:set_brick(brick, { hits = 50, hits_left = 48 })
  play:damage_brick(brick, 47)
  expect({ play:brick(brick).hits, play:brick(brick).hits_left, play.score }, { 50, 1, 0 })
  play:damage_brick(brick)
  expect(play.score, play:definition("one_hit").points)
  play:set_brick(steel, { hits = 1 })
  play:damage_brick(steel)
  expect(play:exists(steel), false)
end)

test("resizing scales any shape, and a template makes the same brick again", function()
  local play = arena()
  local triangle = { shape = "polygon", points = { { -10, 10 }, { 10, 10 }, { 0, -10 } } }
  for _, case in ipairs({ { CIRCLE, 60 }, { triangle, 20 }, { { shape = "circle" }, 60 }, { false, 20 } }) do
    local id = play:spawn_brick("one_hit", { x = 300, y = 200, angle = 20, hits = 4, collider = case[1] })
    play:set_brick(id, { width = 60 })
    local brick = play:brick(id)
    expect({ brick.width, brick.height }, { 60, case[2] })
    brick.id = play:spawn_brick("one_hit", play:brick_template(id))
    expect(play:brick(brick.id), brick)
  end
end)

test("searches find a brick by its shape", function()
  local play = arena({ "1", ".", ".1" })
  local peg = play:brick_at(2, 3).id
  play:set_brick(peg, { collider = CIRCLE })
  local bar = play:spawn_brick("one_hit", { x = 400, y = 200, width = 200, height = 10, angle = 45 })
  expect({ #play:bricks_in({ x = 53, y = 42 }), play:bricks_in({ x = 60, y = 50, radius = 6 })[1].id }, { 0, peg })
  expect({ #play:bricks_in({ x = 450, y = 150, radius = 20 }), play:bricks_in({ x = 450, y = 250 })[1].id }, { 0, bar })
  expect(#play:bricks_in({ x = 50, y = 30, width = 80, height = 2, angle = 40 }), 2)
  expect({ play:neighbours(1, 2)[2].id, play:neighbours(10, 13)[1].id, #play:neighbours(9, 11) }, { peg, bar, 0 })
end)

test("a ball breaks a brick in a group, and the event says where it was", function()
  local play = with_groups({ at = { 400, 200 }, bricks = { { brick = "one_hit", collider = CIRCLE } } })
  local ball = play:spawn_ball({ x = 408, y = 300 })
  local event = play:wait_for("brick_broken", 1)
  expect({ event.x, event.y, event.column, event.row, event.free }, { 400, 200, 9, 11, true })
  expect({ event.ball, event.group, event.width }, { ball, play:all_groups()[1].id, 20 })
  assert(play:ball(ball).angle > 90 and play:ball(ball).angle < 150, "it should glance off to the right")
end)

test("a piercing ball and a shot both break bricks in groups", function()
  local pegs = { { brick = "three_hit", at = { 0, -20 }, ring = 2 }, { brick = "one_hit", at = { 90, 0 } } }
  local play = with_groups({ at = { 400, 200 }, bricks = pegs })
  play:spawn_ball({ x = 400, y = 300, pierce = true })
  play:fire({ x = 490, y = 300 })
  play:wait(0.5)
  expect({ #play:events("brick_broken"), play:all_balls()[1].angle }, { 3, 0 })
end)

test("a brick that a script moves a little at a time pushes a ball, and one that jumps displaces it", function()
  for _, is_grouped in ipairs({ false, true }) do
    local play = arena()
    local group = is_grouped and play:spawn_group({ x = 300, y = 200 })
    local wall = play:spawn_brick("unbreakable", { x = 300, y = 200, width = 20, height = 200, group = group })
    local ball = play:spawn_ball({ x = 330, y = 200, angle = 90, speed = 0.1 })
    local move = function(x)
      return group and play:set_group(group, { x = x }) or play:set_brick(wall, { x = x })
    end
    for x = 310, 500, 10 do
      move(x)
      play:step()
      assert(play:ball(ball).x >= x + 10 + play:ball(ball).radius - 0.01, "the ball should stay ahead")
    end
    assert(#play:events("brick_hit") > 0)
    play:set_ball(ball, { x = 100, y = 200 })
    move(100)
    play:step()
    assert(math.abs(play:ball(ball).x - 100) >= 10 + play:ball(ball).radius - 0.01)
  end
end)
