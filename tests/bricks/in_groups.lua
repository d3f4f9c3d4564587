-- `base`'s bricks, when a level puts them in groups.
local arena = require("bricks._arena")

--- Starts the arena with one group, called `g`, at 400, 200.
---@param bricks GroupBrick[]
---@param motion LevelGroup?
---@param data table?
---@return Play
local function grouped(bricks, motion, data)
  local group = motion or {}
  group.name, group.at, group.bricks = "g", { 400, 200 }, bricks
  return arena({ "" }, { groups = { group }, data = data })
end

---@param kind string
---@param x number
---@param y number
---@return GroupBrick
local function at(kind, x, y)
  return { brick = kind, at = { x, y } }
end

---@param play Play
---@param kind string
local function break_first(play, kind)
  play:break_brick(play:all_bricks(kind)[1].id)
end

---@param a { x: number, y: number }
---@param x number
---@param y number
local function expect_near(a, x, y)
  assert(math.abs(a.x - x) + math.abs(a.y - y) < 0.01, ("it is at %g, %g"):format(a.x, a.y))
end

test("a keg blows up what is near it, wherever it is in its cell", function()
  for _, x in ipairs({ 1, 24, 49 }) do
    local play = grouped({ at("explosive", x, 0), at("one_hit", x - 55, 0), at("one_hit", x, 50), at("hub", x, 100) })
    break_first(play, "explosive")
    play:wait(0.5)
    expect({ #play:all_bricks(), play:all_bricks()[1].hits_left }, { 1, 3 })
  end
end)

test("a beam hits each brick in line with its charge once, as far as steel", function()
  local long = { brick = "three_hit", at = { 130, 1 }, size = { 150, 6 } }
  local play = grouped({
    at("row_blast", 0, 1),
    long,
    at("one_hit", -60, -8),
    at("one_hit", -60, 30),
    at("unbreakable", -120, 1),
    at("one_hit", -180, 1),
  })
  break_first(play, "row_blast")
  play:wait(1)
  expect({ play:all_bricks("three_hit")[1].hits_left, #play:all_bricks("one_hit") }, { 1, 2 })

  play = grouped({ at("column_blast", 0, 0), at("one_hit", -20, 100), at("one_hit", 45, 100) })
  break_first(play, "column_blast")
  play:wait(1)
  expect({ #play:all_bricks(), play:all_bricks()[1].x }, { 1, 445 })
end)

test("a pod's sprouts join its group, and overlap nothing", function()
  local play = grouped({ at("growing", 0, 0), at("one_hit", 30, 30) }, { spin = 10 })
  play:wait(30)
  local sprouts = play:all_bricks("sprout")
  assert(#sprouts >= 5)
  for _, sprout in ipairs(sprouts) do
    local area = { x = sprout.x, y = sprout.y, width = sprout.width, height = sprout.height, angle = sprout.angle }
    expect({ sprout.group, #play:bricks_in(area) }, { play:group("g").id, 1 })
  end
end)

test("moss heals up to its own number of hits", function()
  local play = grouped({ { brick = "regenerating", hits = 10 } })
  local moss = play:all_bricks()[1].id
  play:damage_brick(moss, 2)
  play:wait(20)
  expect(play:brick(moss).hits_left, 10)
end)

test("a helmet's guard turns with it", function()
  for angle, survives in pairs({ [0] = true, [30] = true, [90] = false, [180] = false }) do
    local play = grouped({ { brick = "helmet", angle = angle } })
    play:spawn_ball({ x = 400, y = 300 })
    play:wait_for("brick_hit", 1)
    expect(#play:all_bricks(), survives and 1 or 0)
  end
end)

test("gates, prizes and pearls work as they do in the grid", function()
  local play = grouped({ at("switch_a", 0, 0), at("gate_a", 60, 0), at("prize", 0, 60), at("pearl", 0, -60) })
  for _, kind in ipairs({ "switch_a", "prize", "pearl" }) do
    break_first(play, kind)
  end
  expect({ #play:capsules(), play.balls }, { 1, 1 })
  play:wait(0.5)
  expect(#play:all_bricks(), 0)
end)

test("portals ride their group", function()
  local play = grouped({ { brick = "portal_a", at = { 0, -100 }, ring = 2 } }, { spin = 90 })
  play:wait(1)
  local mouths = play:all_actors("portal_a_mouth")
  expect_near(mouths[1], 500, 200)
  expect_near(mouths[2], 300, 200)
  play:spawn_ball({ x = 500, y = 260 })
  play:wait_for("actor_hit", 0.2)
  assert(play:all_balls()[1].x < 320)
end)

test("a shutter opens and shuts at its place in a moving group", function()
  local play = grouped({ { brick = "shutter_a", at = { 0, -100 }, size = { 80, 10 } } }, { spin = 30 }, { beat = 2 })
  play:wait(3)
  local outline = play:all_actors("shutter_a_outline")[1]
  expect_near(outline, 500, 200)
  expect({ #play:all_bricks(), outline.angle }, { 0, 90 })
  play:wait(1.5)
  local shut = play:group_bricks("g")[1]
  expect({ #play:all_actors(), shut.local_y, shut.width, shut.angle }, { 0, -100, 80, 135 })
end)

test("movers set off from a group that is still, and ride one that moves", function()
  local movers = { at("moving", 0, 0), at("moving_steel", 2, 100), at("moving_steel", 54, 100), at("orbiting", 0, -80) }
  movers[#movers + 1] = at("hub", 0, -130)
  local play = grouped(movers)
  play:wait(0.5)
  expect({ #play:all_bricks(), #play:all_actors(), play.required_left }, { 1, 4, 3 })
  assert(play:all_actors("moving_brick")[1].x ~= 400 and play:all_actors("orbiting_brick")[1].x ~= 400)
  play = grouped(movers, { spin = 20 })
  expect({ #play:all_bricks(), #play:all_actors(), play.required_left }, { 5, 0, 3 })
end)

test("a lair in a group summons its boss", function()
  local play = grouped({ at("furnace_lair", 0, 0) })
  expect({ #play:all_bricks(), #play:all_actors("furnace") }, { 0, 1 })
end)

test("harden and soften reach bricks in groups, and keep their shapes", function()
  local play = grouped({ { brick = "one_hit", collider = { shape = "circle" } }, { brick = "one_hit", hits = 9 } })
  local peg, tough = table.unpack(play:all_bricks())
  play:grant("harden")
  play:wait(1)
  expect({ play:brick(peg.id).hits_left, play:brick(peg.id).shape, play:brick(tough.id).hits_left }, { 2, "circle", 9 })
  play:grant("soften")
  play:wait(1)
  expect({ play:brick(peg.id).hits_left, play:brick(tough.id).hits_left }, { 1, 1 })
end)

test("a brick above the grid's first row scores in Combo", function()
  local groups = { { at = { 400, 30 }, bricks = { { brick = "one_hit" } } } }
  local play = start({ mode = "combo", layout = { bricks = "1", top = 200, groups = groups } })
  break_first(play, "one_hit")
  expect(play.score, 60)
end)
