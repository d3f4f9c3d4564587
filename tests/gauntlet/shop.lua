local run = require("gauntlet._run")

---@param coins integer
---@param options StartOptions?
---@return Play
local function shop(coins, options)
  local play = run.start(options)
  run.set_coins(play, coins)
  play:emit("open_shop")
  play:step()
  return play
end

test("shop: its road opens it, and the next level follows", function()
  local play = run.at_fork_with("shop")
  play:choose("Shop")
  expect(run.title(play), "Shop")
  play:choose("Move on")
  expect(play:wait_for("level_started").level, 6)
end)

test("shop: a perk is paid for, granted, and sold only once", function()
  local play = shop(200)
  local id, price = play:state_of("gauntlet_shop").visit.perks[1], play:shown().screen.choices[1].price
  play:choose(1)
  local sold = play:shown().screen.choices[1]
  expect({ #play:effects(id), sold.enabled, sold.marked }, { 1, false, true })
  expect(play:events("perk_bought")[1].data, { perk = id, price = price })
  expect(play:events("add_coins")[2].data.amount, -price)
  assert(price >= 50, "the first perk is rare or better")
end)

test("shop: nothing can be bought without the coins", function()
  for _, choice in ipairs(shop(14):shown().screen.choices) do
    expect({ choice.name, choice.enabled }, { choice.name, choice.name == "Move on" })
  end
end)

test("shop: a life costs more at each visit", function()
  local play = shop(100)
  play:choose("Spare life")
  expect({ play.lives, run.coins(play), run.choice(play, "Spare life").enabled }, { 4, 40, false })
  play:choose("Move on")
  play:emit("open_shop")
  play:step()
  expect(run.choice(play, "Spare life").price, 90)
end)

test("shop: supplies drop two good capsules at the first launch of three levels", function()
  local play, dropped = shop(15, { without = { "perk_dealer" } }), {}
  play:choose("Supplies")
  play:choose("Move on")
  for level = 1, 4 do
    play:wait_for("ball_launched", 5, { launch = true })
    dropped[level] = #play:capsules()
    for _, capsule in ipairs(play:capsules()) do
      assert(not capsule.bad)
    end
    play:skip_level()
    play:wait_for("level_started")
  end
  expect(dropped, { 2, 2, 2, 0 })
end)

test("shop: a lucky charm makes one hand epic", function()
  local play = shop(20)
  play:choose("Lucky charm")
  play:choose("Move on")
  for _, title in ipairs({ "Choose an epic perk", "Choose a perk" }) do
    run.clear(play)
    expect(run.title(play), title)
    run.skip_hands(play)
    play:wait_for("level_started")
  end
end)

test("shop: in co-op each player visits, and keeps what they buy", function()
  local play = shop(200, { seats = 2 })
  play:choose("Move on")
  local id = play:state_of("gauntlet_shop").visit.perks[1]
  expect(play:shown().screen.seat, 2)
  play:choose(1)
  play:choose("Move on")
  expect({ #play:effects(id, 1), #play:effects(id, 2) }, { 0, 1 })
  assert(run.title(play) ~= "Shop")
end)
