local turn = require("_turn")

test("breaking the giant opens the shop, which takes payment and raises its price", function()
  local play = turn.start()
  play:emit("coins_earned", 20)
  play:break_brick(turn.brick(play, 1, 2, 9, "giant"))
  play:wait(3)
  local shop = play:shown().screen
  expect({ shop.title, shop.funds }, { "Shop", 25 })
  local price = shop.choices[1].price
  play:choose(1)
  expect(play:shown().screen.funds, 25 - price)
  expect(play:shown().screen.choices[1].price, price + 2)
  expect(#play:effects(), 1)
  expect(play:profile_of("workshop").coins, 25) -- the bank keeps its own
  play:choose("Next stage")
  expect(play:wait_for("level_started").level, 2)
end)

test("a pouch adds three balls, and one ball in five can be heavy", function()
  local play = turn.start()
  local brick = turn.brick(play, 4, 4, 50)
  play:grant("pouch")
  play:grant("heavy")
  turn.play(play)
  expect(play:brick(brick).hits_left, 50 - 8)
end)

test("shrapnel damages only the bricks next to one that breaks", function()
  local play = turn.start()
  local near, far = turn.brick(play, 2, 4, 9), turn.brick(play, 3, 4, 9)
  play:grant("shrapnel")
  play:break_brick(turn.brick(play, 1, 4, 9))
  play:step()
  expect({ play:brick(near).hits_left, play:brick(far).hits_left }, { 7, 9 })
end)

test("what the workshop sells counts in this run and in the next", function()
  local play = start({ mode = "volley", screens = true, profile = { workshop = { coins = 50 } } })
  play:choose("Pouch")
  play:choose("Heart")
  expect(play:shown().screen.choices[1].enabled, false)
  play:choose("Start the run")
  play:wait_for("turn_started")
  expect(play:profile_of("workshop"), { coins = 5, owned = { pouch = 1, heart = 1 } })

  for _, run in ipairs({ play, turn.start({ profile = play:profiles() }) }) do
    expect({ run:drawing("count").text, run.lives }, { "×7", 3 })
  end
end)

test("an upgrade that is complete is no longer for sale", function()
  local profile = { workshop = { coins = 999, owned = { pouch = 3 } } }
  local pouch = start({ mode = "volley", screens = true, profile = profile }):shown().screen.choices[1]
  expect({ pouch.enabled, pouch.marked }, { false, true })
end)
