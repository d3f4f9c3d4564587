local helpers = require("perks._helpers")

local bounce, break_bricks, count, energy = helpers.bounce, helpers.break_bricks, helpers.count, helpers.energy
local hits_left, hold, hover, set_energy = helpers.hits_left, helpers.hold, helpers.hover, helpers.set_energy
local smash, strike, wall, with = helpers.smash, helpers.strike, helpers.wall, helpers.with

---@param perks string[]
---@return integer
local function broken_by_smash(perks)
  local play = with(perks, wall("1", 12))
  smash(play)
  play:wait_for("smash_ended")
  return count(play, "brick_broken")
end

test("perk battery makes the meter larger and quicker", function()
  local play, plain = with({ "battery" }, wall("1", 1)), with({}, wall("1", 1))
  for _, each in ipairs({ play, plain }) do
    set_energy(each, 0)
    break_bricks(each, 3)
  end
  expect(energy(play), 1.6 * energy(plain))
  set_energy(play, 9)
  expect(energy(play), 4)
end)

test("perk follow_through ploughs through three more bricks", function()
  expect(broken_by_smash({ "follow_through" }) - broken_by_smash({}), 3)
end)

test("perk aftershock ends a smash in a blast", function()
  local play = with({ "aftershock" }, wall("3", 8))
  smash(play)
  play:wait_for("smash_ended")
  expect(count(play, "blast"), 0)
  expect(play:wait_for("blast", 0.3).data.hits, 2)
end)

test("perk thunderclap throws more bolts for a perfect smash", function()
  local play = with({ "thunderclap" }, wall("1", 1))
  smash(play)
  expect(count(play, "bolt"), 2)
  smash(play, true)
  expect(count(play, "bolt"), 7)
end)

test("perk split_shot adds a ball to a dearer smash", function()
  local play = with({ "split_shot" })
  smash(play)
  expect({ play.balls, play:stat("smash_cost") }, { 2, 1.25 })
end)

test("perk perfectionist refunds only a perfect smash", function()
  local play = with({ "perfectionist" })
  smash(play, true)
  expect(energy(play), 3)
  smash(play)
  expect(energy(play), 1.75)
end)

test("perk time_warp slows the balls for as long as the hold", function()
  local play = with({ "time_warp" })
  hold(play, 0.5)
  expect(play:stat("ball_speed"), 240)
  play:step(2)
  expect(play:stat("ball_speed"), 400)
end)

test("perk sidearm fires during a hold", function()
  local play = with({ "sidearm" }, wall("3", 1))
  hold(play, 1.25)
  play:wait(1)
  expect(48 - hits_left(play), 5, 1)
end)

test("perk overflow throws a bolt for each full cell", function()
  local play = with({ "overflow" }, wall("1", 1))
  set_energy(play, 2.5)
  bounce(play)
  expect(count(play, "bolt"), 2)
end)

test("perk overclock doubles energy, and each smash speeds the ball until a serve", function()
  local play = with({ "overclock" })
  play:set_modifier("ball_speed", nil)
  play:serve()
  play:step()
  local speed = play:stat("ball_speed")
  for _ = 1, 2 do
    play:emit("smashed", { ball = hover(play), x = 400, y = 400 })
  end
  play:step()
  expect({ play:stat("energy_gain"), play:stat("ball_speed") / speed }, { 2, 1.06 })
  play:serve()
  play:step()
  expect(play:stat("ball_speed"), speed)
end)

test("perk railgun cuts a column on letting go of a full charge", function()
  local play = with({ "railgun" }, wall("3", 4))
  play:step(3, { pointer = 125 })
  hold(play, 0.5)
  play:step(2)
  expect(play.bricks_left, 64)
  hold(play, 0.8)
  expect(play.bricks_left, 64)
  play:step(2)
  expect({ play.bricks_left, play:brick_at(3, 1) }, { 60 })
end)

test("fusion meteor explodes on each brick of a smash, and on no other", function()
  local play = with({ "meteor" }, wall("3", 8))
  play:set_modifier("ball_damage", { add = 2 })
  strike(play, 25)
  expect(count(play, "blast"), 0)
  smash(play)
  play:wait_for("smash_ended")
  expect(count(play, "blast"), play:stat("smash_bricks"))
end)
