local gauntlet = require("gauntlet._helpers")
local helpers = require("coop._helpers")

local each = helpers.each

---@param perk string
---@param holders integer[]
---@return Play
local function with(perk, holders)
  local play = helpers.arena(helpers.WALL, "gauntlet")
  for _, seat in ipairs(holders) do
    play:grant(perk, seat)
  end
  play:step()
  return play
end

---@param play Play
---@param name string
---@return number[]
local function stats(play, name)
  return each(function(seat)
    return play:stat(name, seat)
  end)
end

--- Picks the first card of each offer until the next level starts.
---@param play Play
---@return integer[] pickers
local function pick_all(play)
  local level, before, pickers = play.level, #play:events("card_chosen"), {}
  while play.level == level do
    if #play:shown().cards > 0 then
      play:choose(1)
      pickers[#pickers + 1] = play:events("card_chosen")[before + #pickers + 1].seat
    end
    play:step()
  end
  return pickers
end

test("both players pick a perk after each level, and take turns to go first", function()
  local play = start({ mode = "gauntlet", seats = 2 })
  for _, order in ipairs({ { 1, 2 }, { 2, 1 } }) do
    play:clear_level()
    expect(pick_all(play), order)
  end
  expect({ #play:effects(nil, 1), #play:effects(nil, 2) }, { 2, 2 })
end)

test("a player is offered only what their own perks allow", function()
  local play = start({ mode = "gauntlet", seats = 2 })
  play:grant("volatile", 1)
  play:act_for(2)
  for _ = 1, 30 do
    play:emit("deal")
    play:step(3)
    for _, card in ipairs(play:shown().cards) do
      assert(card ~= "Big Bang" and card ~= "Shrapnel" and card ~= "Thunderhead", card)
    end
    play:choose(1)
    for _, effect in ipairs(play:effects(nil, 2)) do
      play:remove(effect.id)
    end
  end
end)

test("Blood Pact costs the team a life, and its owner picks both perks", function()
  local play = start({ mode = "gauntlet", seats = 2 })
  play:grant("blood_pact", 2)
  play:step()
  expect(play.lives, 2)
  for _ = 1, 2 do
    play:step(3)
    play:choose(1)
  end
  expect({ #play:effects(nil, 1), #play:effects(nil, 2) }, { 0, 3 })
end)

test("Safety Net saves the partner's ball, and two nets make two saves", function()
  local play = with("safety_net", { 2, 1 })
  play:set_modifier("floor", nil)
  play:spawn_ball({ seat = 1 })
  for _, balls in ipairs({ 1, 1, 0 }) do
    play:set_ball(play:all_balls()[1].id, { x = 40, y = 580, angle = 180, seat = 1 })
    play:wait_for("ball_lost", 1)
    expect(play.balls, balls)
  end
end)

test("Dividend counts its owner's points, with a price for each owner", function()
  local play = with("dividend", { 1, 2 })
  for round, seat in ipairs({ 2, 1 }) do
    play:add_score(10000, seat)
    helpers.break_bricks(play, 1, 1)
    helpers.break_bricks(play, 2, 1)
    expect(play.lives, 3 + round)
  end
end)

test("Juggler widens the paddle of each player who has it", function()
  local play = with("juggler", { 1, 2 })
  local width = play:paddle().width
  gauntlet.hover(play, 300)
  gauntlet.hover(play, 500)
  play:wait(0.6)
  expect(stats(play, "paddle_width"), { 1.1 * width, 1.1 * width })
end)

test("Hot Streak and Unstoppable follow their owner's combo", function()
  local play = with("hot_streak", { 1, 2 })
  helpers.break_bricks(play, 2, 2)
  helpers.break_bricks(play, 1, 1)
  expect(stats(play, "ball_damage"), { 1, 3 })

  play = with("unstoppable", { 1, 2 })
  helpers.break_bricks(play, 1, 6)
  play:wait(1)
  helpers.break_bricks(play, 2, 6)
  expect(stats(play, "ball_pierce"), { 1, 1 })
  play:wait(1.2)
  expect(stats(play, "ball_pierce"), { 0, 1 })
end)

test("Ball Lightning charges only its owner's balls", function()
  local play = with("ball_lightning", { 1, 2 })
  play:set_seat_of(gauntlet.hover(play), 2)
  play:wait(3.5)
  expect({ #play:events("bolt"), play:events("bolt")[1].seat }, { 1, 2 })
end)

test("Wingman's drone scores for its owner", function()
  local play = with("wingman", { 2 })
  gauntlet.hover(play)
  expect(play:wait_for("brick_broken", 5).seat, 2)
end)

test("Closing Storm brings Overcharge sooner, whoever breaks the brick", function()
  local play = helpers.arena(("1"):rep(16), "gauntlet", { finale = true })
  play:grant("closing_storm", 2)
  helpers.break_bricks(play, 1, 4)
  expect(#play:effects("overcharge", "all"), 2)
end)

test("Kickers, Insurance and Force Field save the partner's ball", function()
  for _, perk in ipairs({ "kickers", "insurance", "force_field" }) do
    local play = with(perk, { 2 })
    play:emit("add_coins", { amount = 10 })
    play:set_modifier("floor", nil)
    play:spawn_ball({ x = 40, y = 580, angle = 180, seat = 1 })
    play:wait_for("ball_lost", 1)
    expect({ perk, play.balls }, { perk, 1 })
  end
end)

test("Gold Rush begins with the partner's serve, and pays for the partner's breaks", function()
  local play = with("gold_rush", { 2 })
  local ball = play:serve(1)
  play:step(2)
  play:wait_for("ball_launched", 1, { launch = true })
  play:remove(ball)
  helpers.break_bricks(play, 1, 64)
  expect({ #play:events("gold_broken"), play:events("gold_broken")[1].seat }, { 4, 2 })
end)

test("Parry guards only its owner", function()
  local play = with("parry", { 2 })
  play:grant("dazed", 1)
  play:grant("dazed", 2)
  play:step()
  expect({ #play:effects("dazed", 1), #play:effects("dazed", 2) }, { 1, 0 })
end)

test("a fire scores for the player who lit it", function()
  local play = with("plasma", { 2 })
  play:act_for(2)
  play:emit("bolt", { x = 0, y = 0 })
  play:act_for(nil)
  expect(play:wait_for("burned_down", 2).seat, 2)
end)

test("a level can be played with every perk held by both players", function()
  local play = start({ mode = "gauntlet", seats = 2 })
  for _, perk in ipairs(gauntlet.perks(play)) do
    play:grant(perk.id, 1)
    play:grant(perk.id, 2)
  end
  play:wait_for("level_cleared", 60, { seats = { { bot = "expert" }, { bot = "expert" } } })
end)
