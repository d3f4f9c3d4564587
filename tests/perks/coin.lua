local helpers = require("perks._helpers")

local begin_rally, coins, count, is_saved = helpers.begin_rally, helpers.coins, helpers.count, helpers.is_saved
local set_coins, with = helpers.set_coins, helpers.with

--- Breaks a row of eight bricks, `seconds` after play has begun.
---@param perks string[]
---@param seconds number
---@return Play
local function mine(perks, seconds)
  local play = with(perks, "1.1.1.1.1.1.1.1.")
  play:set_modifier("auto_clear", { mul = 0 })
  begin_rally(play)
  play:wait(seconds)
  for _, brick in ipairs(play:all_bricks()) do
    play:break_brick(brick.id)
  end
  play:step()
  return play
end

test("perk gold_rush pays for four bricks, if they are broken in time", function()
  local plain = coins(mine({}, 1))
  expect({ coins(mine({ "gold_rush" }, 19)) - plain, coins(mine({ "gold_rush" }, 21)) - plain }, { 8, 0 })
end)

test("fusion mother_lode doubles the gold, explodes each brick of it, and drops a capsule", function()
  local play = mine({ "gold_rush", "mother_lode" }, 1)
  expect({ count(play, "blast"), #play:capsules() }, { 8, 8 })
end)

test("perk haggler lowers prices, and gives a free reroll", function()
  local play = with({ "haggler" })
  expect({ play:stat("shop_prices"), play:stat("free_rerolls") }, { 0.7, 1 })
end)

test("perk connoisseur deals four cards, and earns more", function()
  local play = with({ "connoisseur" })
  play:emit("deal")
  play:step(3)
  expect({ #play:shown().cards, play:stat("coin_gain") }, { 4, 1.25 })
end)

test("perk war_chest follows the purse, up to three steps", function()
  local play, damage = with({ "war_chest" }), {}
  for place, amount in ipairs({ 14, 15, 200, 0 }) do
    set_coins(play, amount)
    play:wait(0.6)
    damage[place] = play:stat("ball_damage")
    expect(play:stat("paddle_width"), 108 * (0.9 + 0.1 * damage[place]))
  end
  expect(damage, { 1, 2, 4, 1 })
end)

test("perk payday_loan pays now, and earns less", function()
  local play = with({ "payday_loan" })
  expect({ coins(play) - coins(with({})), play:stat("coin_gain") }, { 50, 0.6 })
end)

test("perk insurance buys the last ball back at a rising price", function()
  local play, seen = with({ "insurance" }), {}
  set_coins(play, 55)
  for claim = 1, 3 do
    seen[claim] = { is_saved(play), coins(play) }
  end
  expect(seen, { { true, 45 }, { true, 25 }, { false, 25 } })
end)
