local campaign = require("rules._campaign")

--- Starts a level of two bricks, worth 10 and then 20, with a ball that does not move.
---@param data table
---@return Play
local function level(data)
  local play = start({ layout = { bricks = "11", data = data }, without = { "drops", "stalls" } })
  play:set_modifier("ball_speed", { mul = 0 })
  return play
end

test("a clean, quick clear that reaches the goal wins all three medals", function()
  local play = level({ par = 10, goal = 30 })
  campaign.break_bricks(play, 1)
  expect(#play:shown().medals, 0)
  campaign.break_bricks(play, 1)
  expect(play:shown().medals, { "base:flawless", "base:swift", "base:star" })
end)

test("a lost life costs Flawless, even if it is won back", function()
  local play = level({ par = 10 })
  campaign.miss(play)
  play:add_lives(1)
  campaign.clear(play)
  expect(play:shown().medals, { "base:swift" })
end)

test("a life lost on one level does not cost the next its Flawless", function()
  local play = start()
  campaign.miss(play)
  campaign.clear(play)
  play:wait_for("level_started")
  local before = #play:shown().medals
  campaign.clear(play)
  expect(play:shown().medals[before + 1], "base:flawless")
end)

test("the clock waits for the first launch, and a second launch does not hurry it", function()
  local play = level({ par = 65 })
  play:wait(20)
  expect(play:shown().hud["Swift medal"], "0:00 / 1:05")
  play:step(1, { launch = true })
  play:wait(6.1)
  expect(play:shown().hud["Swift medal"], "0:06 / 1:05")
  campaign.miss(play)
  play:step(1, { launch = true })
  play:wait(5)
  expect(play:shown().hud["Swift medal"], "0:11 / 1:05")
end)

test("Swift is won until the clock reaches the target", function()
  for _, case in ipairs({ { 2.9, "0:02 / 0:03", 2 }, { 3.1, "Missed", 1 }, { 9, "Missed", 1 } }) do
    local play = level({ par = 3 })
    play:step(1, { launch = true })
    play:wait(case[1])
    campaign.clear(play)
    play:wait(1.5) -- the clock has stopped
    expect({ play:shown().hud["Swift medal"], #play:shown().medals }, { case[2], case[3] })
  end
end)

test("the bonus for clearing does not count towards Star", function()
  local play = level({ goal = 31 })
  campaign.break_bricks(play, 2)
  assert(play.score > 31)
  expect({ play:shown().medals, play:shown().hud["Star medal"] }, { { "base:flawless" }, "96%" })
end)

test("the goal's gauge follows the score, from 0% to 100%", function()
  local play = level({ goal = 200 })
  play:step(1, { launch = true })
  for _, case in ipairs({ { 0, "0%" }, { 50, "25%" }, { 900, "100%" } }) do
    play:add_score(case[1])
    play:wait(1.1)
    expect(play:shown().hud["Star medal"], case[2])
  end
end)

test("a level with no marks, or senseless ones, offers only Flawless", function()
  for _, data in ipairs({ {}, { par = "soon", goal = 0 }, { par = -5, goal = true } }) do
    local play = level(data)
    assert(not play:shown().hud["Swift medal"] and not play:shown().hud["Star medal"])
    campaign.break_bricks(play, 2)
    expect(play:shown().medals, { "base:flawless" })
  end
end)

test("a skipped level wins nothing", function()
  local play = start()
  play:skip_level()
  play:wait_for("level_started")
  expect(#play:shown().medals, 0)
end)

test("leaving by the exit wins no medals, and does not cost the next level its own", function()
  local play = start()
  play:grant("level_exit")
  play:step()
  play:wait_for("level_cleared", 1, { pointer = play:all_actors("exit_door")[1].x })
  expect(#play:shown().medals, 0)
  play:wait_for("level_started")
  campaign.clear(play)
  expect(play:shown().medals, { "base:flawless", "base:swift" })
end)

test("each medal's terms are shown until the first launch", function()
  local play = level({ par = 65, goal = 1200 })
  play:wait(30)
  local terms = {}
  for index, medal in ipairs({ "flawless", "swift", "star" }) do
    terms[index] = play:drawing(medal .. " terms 4").text
  end
  expect(terms, { "Lose no life", "Clear it within 1:05", "Earn 1,200 points" })
  play:step(1, { launch = true })
  play:wait(2)
  expect(play:drawing("swift terms 4"), nil)
end)

test("a cleared level shows the medals that were won and missed, and opens no screen", function()
  local play = level({ par = 10, goal = 500 })
  campaign.miss(play)
  campaign.break_bricks(play, 2)
  play:wait(1.5)
  local results = {}
  for index, medal in ipairs({ "flawless", "swift", "star" }) do
    results[index] = { play:drawing(medal .. " result").text, play:drawing(medal) ~= nil }
  end
  expect(results, { { "One life lost", false }, { "0:00 / 0:10", true }, { "30 / 500", false } })
  expect(play:shown().screen, nil)
end)
