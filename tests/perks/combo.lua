local helpers = require("perks._helpers")

local bounce, break_bricks, coins, combo = helpers.bounce, helpers.break_bricks, helpers.coins, helpers.combo
local count, energy, hover, set_energy = helpers.count, helpers.energy, helpers.hover, helpers.set_energy
local strike, wall, with = helpers.strike, helpers.wall, helpers.with

test("perk momentum keeps 30% of a combo for each copy", function()
  local play = with({ "momentum", "momentum" }, wall("1", 2))
  break_bricks(play, 11)
  bounce(play)
  expect(combo(play), 6)
end)

test("perk high_roller pays more, up to a higher multiplier", function()
  local play = with({ "high_roller" }, wall("1", 2))
  break_bricks(play, 14)
  expect(play:events("brick_broken")[14].points, 10 * 12 * 1.25)
end)

test("perk hot_streak breaks armour at a touch until the combo ends", function()
  local play = with({ "hot_streak" }, "11333")
  expect(strike(play, 225).hits_left, 2)
  break_bricks(play, 2)
  expect(strike(play, 175).hits_left, 0)
  bounce(play)
  expect(play:stat("ball_damage"), 1)
end)

test("perk crescendo sets off a blast at the fourth break", function()
  local play = with({ "crescendo" }, "11113333")
  break_bricks(play, 3)
  play:wait(0.5)
  expect(count(play, "blast"), 0)
  break_bricks(play, 1)
  play:wait(0.5)
  expect({ count(play, "blast"), play:brick_at(5, 1).hits_left }, { 1, 2 })
end)

test("perk unstoppable pierces for two seconds from the sixth break", function()
  local play = with({ "unstoppable" }, wall("1", 2))
  break_bricks(play, 5)
  expect(play:stat("ball_pierce"), 0)
  break_bricks(play, 1)
  play:wait(1.9)
  expect(play:stat("ball_pierce"), 1)
  play:wait(0.2)
  expect(play:stat("ball_pierce"), 0)
end)

test("perk dividend sells lives for new points, at a price that doubles", function()
  local play = with({}, wall("1", 1))
  play:add_score(50000)
  play:grant("dividend")
  local gained = {}
  for _, points in ipairs({ 9000, 1000, 10000, 10000 }) do
    play:add_score(points)
    break_bricks(play, 1)
    gained[#gained + 1] = play.lives - 3
  end
  expect(gained, { 0, 1, 1, 2 })
end)

test("perk high_roller pays a coin for every fifth break", function()
  local play = with({ "high_roller" }, wall("1", 2))
  local plain = with({}, wall("1", 2))
  break_bricks(play, 10)
  break_bricks(plain, 10)
  expect(coins(play) - coins(plain), 2)
end)

test("perk cash_out fires a dart for each break of a combo, from three up to ten", function()
  local darts = {}
  for place, length in ipairs({ 2, 4, 14 }) do
    local play = with({ "cash_out" }, wall("1", 2))
    break_bricks(play, length)
    bounce(play)
    darts[place] = #play:all_shots()
  end
  expect(darts, { 0, 4, 10 })
end)

test("fusion perpetual_motion refills the meter only during a combo", function()
  local play = with({ "perpetual_motion" }, wall("1", 2))
  hover(play)
  set_energy(play, 0)
  play:wait(1)
  expect(energy(play), 0)
  break_bricks(play, 2)
  set_energy(play, 0)
  play:wait(2)
  expect(energy(play), 1, 0.13)
end)
