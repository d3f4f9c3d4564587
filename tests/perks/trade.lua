local helpers = require("perks._helpers")

local begin_rally, bounce, break_bricks = helpers.begin_rally, helpers.bounce, helpers.break_bricks
local count, factor, hover, strike, wall = helpers.count, helpers.factor, helpers.hover, helpers.strike, helpers.wall
local with = helpers.with

test("perk glass_cannon trades the paddle's width for damage", function()
  expect(strike(with({ "glass_cannon" }, "33"), 25).hits_left, 0)
  expect(factor("glass_cannon", "paddle_width"), 0.8)
end)

test("perk redline trades speed for points", function()
  local play = with({ "redline" }, "11")
  break_bricks(play, 1)
  expect({ play.score, factor("redline", "ball_speed") }, { 20, 1.07 })
end)

test("perk blood_pact takes a life for two more hands, each time", function()
  local play = with({})
  play:add_lives(10)
  for copies = 1, 2 do
    play:grant("blood_pact")
    local hands = 0
    play:step(3)
    expect(play.lives, 13 - copies)
    while #play:shown().cards > 0 do
      local cards, pick = play:shown().cards, 1
      while cards[pick]:find("Blood Pact") or cards[pick] == "Second Wind" do
        pick = pick + 1
      end
      play:choose(pick)
      play:step(3)
      hands = hands + 1
    end
    expect(hands, 2)
  end
end)

test("perk blood_pact never takes the last life", function()
  local play = with({})
  play:add_lives(-2)
  play:grant("blood_pact")
  play:step(3)
  expect({ play.lives, play:shown().cards }, { 1, {} })
end)

test("perk dead_of_night darkens the field, and strikes while a ball flies", function()
  local play = with({ "dead_of_night" }, wall("1", 1))
  play:wait(3)
  hover(play)
  play:wait(4)
  expect({ play.bricks_left, play:stat("darkness") }, { 14, 0.8 })
end)

test("perk wrecking_ball is larger, harder and wilder", function()
  local play = with({ "wrecking_ball" }, "33")
  expect(strike(play, 25).hits_left, 1)
  expect({ play:stat("ball_radius"), play:stat("rebound_jitter") }, { 7 * 1.4, 8 })
end)

test("perk all_or_nothing turns up to three spare lives into width and damage", function()
  for lives, given in pairs({ [3] = 2, [6] = 3 }) do
    local play = with({})
    play:add_lives(lives - play.lives)
    play:grant("all_or_nothing")
    play:step()
    expect({ play.lives, play:stat("ball_damage") }, { 1, 1 + given })
    expect(play:stat("paddle_width"), 108 * (1 + 0.2 * given))
  end
end)

test("perk front_line raises the paddle, which fires at each return", function()
  local play = with({ "front_line" }, wall("1", 1))
  expect(with({}):paddle().y - play:paddle().y, 70)
  bounce(play)
  expect(#play:all_shots(), 2)
end)

test("perk ascetic gives up capsules for width and damage", function()
  local play = with({ "ascetic" }, wall("1", 4), { "drops" })
  break_bricks(play, 60)
  expect({ #play:capsules(), play:stat("paddle_width"), play:stat("ball_damage") }, { 0, 108 * 1.2, 2 })
end)

test("perk deadline ploughs at first, and later shrinks the paddle", function()
  local play, seen = with({ "deadline" }), {}
  begin_rally(play)
  for place, seconds in ipairs({ 9.5, 25, 1 }) do
    play:wait(seconds)
    seen[place] = { play:stat("ball_pierce"), play:stat("paddle_width") / 108 }
  end
  expect(seen, { { 1, 1 }, { 0, 1 }, { 0, 0.75 } })
end)

test("perk tunnel_vision deals two hands, of two cards", function()
  local play = with({ "tunnel_vision" })
  play:step(3)
  expect({ count(play, "deal"), #play:shown().cards }, { 2, 2 })
end)
