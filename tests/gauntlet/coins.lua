local helpers = require("gauntlet._helpers")
local run = require("gauntlet._run")

test("coins: every fourth break of a combo pays one, up to ten in a level", function()
  local play = helpers.with({}, helpers.wall("1", 4))
  helpers.break_bricks(play, 3)
  expect(run.coins(play), 0)
  helpers.break_bricks(play, 1)
  expect({ run.coins(play), play:shown().hud.Coins }, { 1, "1" })
  helpers.break_bricks(play, 50)
  expect(run.coins(play), 10)
end)

test("coins: an enemy pays one", function()
  local play = helpers.with({})
  play:destroy_actor(play:spawn_actor("jelly"))
  play:step()
  expect(run.coins(play), 1)
end)

test("coins: a perfect smash pays one, and another smash none", function()
  local play = helpers.with({})
  for _, perfect in ipairs({ false, true }) do
    play:emit("smashed", { ball = helpers.hover(play), x = 400, y = 540, perfect = perfect })
    play:step()
    expect(run.coins(play), perfect and 1 or 0)
  end
end)

test("coins: a level pays more if no life was lost, and a boss more again", function()
  local function pay(level, loses_life)
    local play = run.start({ level = level })
    if loses_life then
      play:lose_life()
      play:step()
    end
    run.clear(play)
    return run.coins(play)
  end
  expect({ pay(1, true), pay(1, false), pay(5, false) }, { 3, 6, 14 })
end)

test("coins: coin_gain multiplies what is earned, and loses no fraction", function()
  local play = helpers.with({}, helpers.wall("1", 1))
  play:set_modifier("coin_gain", { mul = 1.5 })
  helpers.break_bricks(play, 8)
  expect(run.coins(play), 3)
end)

test("coins: the purse never goes below nothing, and ignores what is no amount", function()
  local play = run.start()
  for _, data in ipairs({ { amount = 5 }, { amount = -9 }, { amount = "many" }, "nonsense", { amount = 2 } }) do
    play:emit("add_coins", data)
  end
  play:step()
  expect({ run.coins(play), #play:events("coins_changed") }, { 2, 3 })
end)
