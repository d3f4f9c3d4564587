local helpers = require("perks._helpers")

local begin_rally, catch, count, energy = helpers.begin_rally, helpers.catch, helpers.count, helpers.energy
local factor, hover, miss, set_energy = helpers.factor, helpers.hover, helpers.miss, helpers.set_energy
local wall, with = helpers.wall, helpers.with

test("perk lucky_find raises the chance of a capsule", function()
  expect(factor("lucky_find", "drop_chance"), 1.6)
end)

test("perk slow_burn lengthens good capsules only", function()
  local play = with({ "slow_burn" })
  catch(play, "slow")
  catch(play, "narrow")
  expect(play:effects("slow")[1].time_left, play:definition("slow").duration * 1.75, 0.3)
  expect(play:effects("narrow")[1].time_left, play:definition("narrow").duration, 0.1)
end)

test("perk capacitor throws three bolts for a caught capsule, and none for a gift", function()
  local play = with({ "capacitor" }, wall("1", 1))
  play:grant("wide")
  catch(play, "slow")
  play:wait(1)
  expect(play.bricks_left, 13)
end)

test("perk iron_stomach turns a bad capsule into a blast", function()
  local play = with({ "iron_stomach" }, wall("3", 1))
  catch(play, "slow")
  catch(play, "narrow")
  expect({ #play:effects("slow"), #play:effects("narrow"), count(play, "blast") }, { 1, 0, 1 })
end)

test("perk care_package drops two good capsules as play begins", function()
  local play = with({ "care_package" })
  begin_rally(play)
  play:wait(5)
  local caught = play:events("capsule_caught")
  expect(#caught, 2)
  assert(not play:definition(caught[1].data.powerup).bad and not play:definition(caught[2].data.powerup).bad)
end)

test("perk recycler makes a ball of a missed capsule, if it was good", function()
  local play = with({ "recycler" })
  hover(play)
  miss(play, "narrow")
  expect(play.balls, 1)
  miss(play, "wide")
  expect(play.balls, 2)
end)

test("perk gluttony drops more, and shrinks the paddle for up to five good ones missed", function()
  expect(factor("gluttony", "drop_chance"), 2.5)
  local play = with({ "gluttony" })
  hover(play)
  miss(play, "narrow")
  miss(play, "wide")
  expect(play:stat("paddle_width"), 108 * 0.94)
  for _ = 1, 6 do
    miss(play, "wide")
  end
  expect(play:stat("paddle_width"), 108 * 0.7)
end)

test("perk sugar_rush gives a cell for a capsule", function()
  local play = with({ "sugar_rush" })
  set_energy(play, 0)
  catch(play, "narrow")
  expect(energy(play), 1)
end)
