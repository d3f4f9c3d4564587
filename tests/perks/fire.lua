local helpers = require("perks._helpers")

local begin_rally, blast, count, factor = helpers.begin_rally, helpers.blast, helpers.count, helpers.factor
local hold, strike, wall, with = helpers.hold, helpers.strike, helpers.wall, helpers.with

---@param play Play
---@return integer
local function burning(play)
  local found = 0
  for _, drawing in ipairs(play:shown().drawings) do
    found = found + (drawing.name == "flames" and 1 or 0)
  end
  return found
end

test("fire: it takes a hit each second for three seconds, and can be lit again", function()
  local play = with({}, "3")
  local brick = play:all_bricks()[1].id
  play:set_brick(brick, { hits = 9 })
  for _, left in ipairs({ 6, 3 }) do
    play:emit("set_fire", { x = 0, y = 0 })
    play:wait(5)
    expect({ play:brick(brick).hits_left, burning(play) }, { left, 0 })
  end
end)

test("fire: at most sixteen start in a second", function()
  local play = with({}, wall("3", 4))
  play:emit("set_fire", { x = 0, y = 0, count = 60 })
  play:step()
  expect(burning(play), 16)
end)

test("perk kindling lights a brick at every third hit", function()
  local play, lit = with({ "kindling" }, wall("3", 1)), {}
  for hit = 1, 3 do
    strike(play, 100 * hit + 25)
    lit[hit] = burning(play)
  end
  expect(lit, { 0, 0, 1 })
end)

test("perk wildfire spreads from about three in five bricks that burn down", function()
  local play = with({ "wildfire" }, wall("1", 8))
  play:emit("set_fire", { x = 0, y = 0, count = 16 })
  play:wait(20)
  local burned = count(play, "burned_down")
  assert(burned > 16)
  expect((count(play, "set_fire") - 1) / burned, 0.6, 0.25)
end)

test("perk incendiary lights two bricks by a blast, and none far away", function()
  local play = with({ "incendiary" }, "3333")
  blast(play, 600, 110, 30)
  expect(burning(play), 0)
  blast(play, 75, 110, 30)
  expect(burning(play), 2)
end)

test("perk scorched_earth lights ten bricks as play begins, and speeds the ball", function()
  local play = with({ "scorched_earth" }, wall("3", 2))
  begin_rally(play)
  expect({ burning(play), factor("scorched_earth", "ball_speed") }, { 10, 1.04 })
end)

test("perk flamethrower lights three bricks in a second of holding", function()
  local play = with({ "flamethrower" }, wall("3", 1))
  hold(play, 1.3)
  expect(burning(play), 3)
end)

test("fusion plasma lights a brick with each bolt", function()
  local play = with({ "plasma" }, wall("3", 1))
  play:emit("bolt", { x = 0, y = 0 })
  play:step()
  expect(burning(play), 1)
end)

test("fusion phoenix sets the field ablaze, and brings the last life back once", function()
  local play, lives = start({ mode = "gauntlet" }), {}
  play:grant("phoenix")
  play:set_modifier("auto_clear", { mul = 0 })
  for loss = 1, 5 do
    play:set_ball(play:all_balls()[1].id, { held = false, x = 30, y = 590, angle = 180 })
    play:wait_for("life_lost")
    lives[loss] = play.lives
    assert(loss > 1 or burning(play) == 16)
    play:wait(loss < 5 and 0.7 or 0.1)
  end
  expect(lives, { 2, 1, 2, 1, 0 })
end)

test("fusion phoenix rises from a life that the fuse takes, whichever player holds it", function()
  for seats = 1, 2 do
    local play = start({ mode = "gauntlet", seats = seats, settings = { rank = 4 }, without = { "stalls" } })
    play:grant("phoenix", seats)
    play:add_lives(1 - play.lives)
    -- A ball that hardly moves neither lands nor breaks anything.
    play:set_ball(play:all_balls()[1].id, { held = false, x = 400, y = 480, angle = 90, speed = 0.1 })
    play:set_modifier("floor", { add = 1 })
    play:set_modifier("auto_clear", { mul = 0 })
    play:wait_for("fuse_ran_out", 90)
    play:step(2)
    expect({ play.lives, play:outcome() }, { 2 })
    assert(#play:events("set_fire") > 0)
  end
end)
