local run = require("gauntlet._run")

---@param options StartOptions?
---@param coins integer
---@return Play
local function dealt(options, coins)
  local play = run.start(options)
  run.set_coins(play, coins)
  play:emit("deal")
  play:step(3)
  return play
end

test("hands: a reroll costs more each time, and gives other perks", function()
  local play = dealt(nil, 20)
  for _, left in ipairs({ 14, 4 }) do
    local before = "," .. table.concat(play:shown().cards, ",") .. ","
    play:choose("Reroll")
    expect({ #play:shown().cards, play:shown().screen.funds }, { 3, left })
    for _, card in ipairs(play:shown().cards) do
      assert(not before:find("," .. card .. ",", 1, true), card)
    end
  end
  expect({ run.choice(play, "Reroll").price, run.choice(play, "Reroll").enabled }, { 14, false })
end)

test("hands: a skip pays coins, gives no perk, and leads to the next level", function()
  local play = run.start()
  run.clear(play)
  local coins, effects = run.coins(play), #play:effects()
  play:choose("Skip for 15 coins")
  expect({ play:wait_for("level_started").level, run.coins(play), #play:effects() }, { 2, coins + 15, effects })
end)

test("hands: the stats set a hand's size, its free rerolls and their price", function()
  local play = run.start()
  play:set_modifier("hand_size", { add = 1 })
  play:set_modifier("free_rerolls", { add = 1 })
  play:set_modifier("shop_prices", { mul = 0.5 })
  play:emit("deal")
  play:step(3)
  play:choose("Reroll for free")
  expect({ #play:shown().cards, run.choice(play, "Reroll").price }, { 4, 3 })
end)

test("hands: a boss's hand is rare or better, even after a reroll", function()
  local play = run.start({ level = 5 })
  run.set_coins(play, 50)
  run.clear(play)
  for _ = 1, 2 do
    local rarities = run.rarities(play)
    assert(rarities[1] and rarities[2] and rarities[3])
    play:choose(#rarities + 1)
  end
end)

test("hands: two that are asked for at once come one after the other", function()
  local play = run.start()
  play:emit("deal")
  play:emit("deal", "nonsense")
  play:step(3)
  run.skip_hands(play)
  expect({ run.coins(play), run.title(play) }, { 30 })
end)

test("hands: in co-op, either player rerolls from the one purse", function()
  local play = run.start({ seats = 2 })
  run.set_coins(play, 100)
  run.clear(play)
  for seat = 1, 2 do
    local coins = run.coins(play)
    play:choose("Reroll")
    expect({ play:shown().screen.seat, run.coins(play) }, { seat, coins - 6 })
    play:choose("Skip for 15 coins")
  end
  expect(play:wait_for("level_started").level, 2)
end)
