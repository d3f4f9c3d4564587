local helpers = require("perks._helpers")

local blast, bounce, break_bricks, count = helpers.blast, helpers.bounce, helpers.break_bricks, helpers.count
local hits_left, wall, with = helpers.hits_left, helpers.wall, helpers.with

test("perk warhead arms the ball on every second return, for one blast", function()
  local play = with({ "warhead" }, wall("3", 2))
  bounce(play)
  local blasts = {}
  for flight = 1, 4 do
    play:wait_for("paddle_hit")
    blasts[flight] = count(play, "blast")
  end
  expect(blasts, { 0, 1, 1, 2 })
end)

test("perk minelayer turns four plain bricks of each level into explosives", function()
  local function second_level(copies)
    local play = start({ mode = "gauntlet", without = { "perk_dealer" } })
    for _ = 1, copies do
      play:grant("minelayer")
    end
    play:skip_level()
    play:wait_for("level_started")
    return { #play:all_bricks("explosive"), play.bricks_left }
  end
  expect(second_level(2), { 8, second_level(0)[2] })
end)

test("perk volatile makes about one brick in eight explode", function()
  local play = with({ "volatile" }, wall("1", 16) .. ("\n"):rep(4) .. "3")
  for _, brick in ipairs(play:all_bricks("one_hit")) do
    play:break_brick(brick.id)
  end
  play:wait(0.5)
  expect(count(play, "blast"), 256 * 0.12, 14)
end)

test("perk big_bang reaches bricks that a plain blast does not", function()
  local plain, big = with({}, "11111"), with({ "big_bang" }, "11111")
  blast(plain, 125, 110, 20)
  blast(big, 125, 110, 20)
  expect({ plain.bricks_left, big.bricks_left }, { 4, 2 })
end)

test("perk shrapnel throws three shards that hit bricks", function()
  local play = with({ "shrapnel" }, "33333\n3...3\n3...3\n3...3\n33333")
  blast(play, 125, 150, 1)
  expect(#play:all_shots(), 3)
  play:wait(0.5)
  expect(count(play, "brick_hit"), 3)
end)

test("perk thunderhead throws a bolt from a blast", function()
  local play = with({ "thunderhead" }, "1..............1")
  blast(play, 300, 300, 10)
  play:wait(0.3)
  expect({ play.bricks_left, play:all_bricks()[1].column }, { 1, 16 })
end)

test("perk shaped_charge breaks armour, within a smaller reach", function()
  local play = with({ "shaped_charge" }, "33333")
  blast(play, 125, 110, 28)
  expect({ play.bricks_left, hits_left(play) }, { 4, 12 })
end)

test("fusion supernova sets off one huge blast at the sixth break", function()
  local play = with({ "supernova" }, wall("2", 6))
  break_bricks(play, 5)
  expect(count(play, "blast"), 0)
  break_bricks(play, 1)
  play:wait(1)
  expect(count(play, "blast"), 1)
  assert(count(play, "brick_broken") > 20)
end)

test("fusion cluster_bomb explodes a shot that damages a brick, and not one that meets steel", function()
  local play = with({ "cluster_bomb" }, "#.333")
  local blasts = {}
  for place, x in ipairs({ 25, 175 }) do
    play:fire({ x = x, y = 200 })
    play:wait(0.5)
    blasts[place] = count(play, "blast")
  end
  expect(blasts, { 0, 1 })
end)
