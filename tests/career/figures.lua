local helpers = require("career._helpers")

test("career: play adds to the totals, and raises only the bests that it beats", function()
  local play = helpers.start({ without = { "drops" } }, { totals = { bricks = 100 }, bests = { purse = 90 } })
  for place = 1, 3 do
    play:break_brick(play:all_bricks()[place].id)
  end
  play:emit("add_coins", { amount = 40 })
  play:emit("add_coins", { amount = -30 })
  play:emit("perk_bought", { perk = "base:momentum", price = 30 })
  play:drop("wide", play:paddle().x, play:paddle().y - 20)
  play:wait(2.1)
  play:lose_life()
  play:step()
  helpers.lose(play)
  local career, broken = play:profile_of("career"), #play:events("brick_broken")
  local totals = career.totals
  expect({ totals.bricks, totals.coins, totals.purchases, totals.capsules }, { 100 + broken, 40, 1, 1 })
  expect({ totals.lives_lost, totals.runs, totals.seconds }, { 1, 1, 2 })
  expect({ career.bests.purse, career.bests.combo, career.bests.score }, { 90, broken, play.score })
end)

test("career: five perfect smashes count only if they are in a row", function()
  local play = helpers.start({ mode = "campaign", level = 5 })
  local function smash(perfect)
    play:emit("smashed", { ball = play:all_balls()[1].id, x = 400, y = 500, perfect = perfect })
  end
  for _, perfect in ipairs({ true, true, true, true, false, true, true, true, true }) do
    smash(perfect)
  end
  expect(helpers.reached(play).metronome, nil)
  smash(true)
  expect(helpers.reached(play).metronome, true)
end)

test("career: the campaign's bosses and medals count, and its levels are not a run's", function()
  local play = helpers.start({ mode = "campaign", level = 9, settings = { difficulty = "hard" } })
  play:add_score(100000)
  helpers.clear(play, 1)
  play:lose_life()
  play:step()
  helpers.clear(play, 1)
  local career = play:profile_of("career")
  expect({ career.sets.worlds, career.sets.hard_worlds }, { { shallows = true }, { shallows = true } })
  expect(career.sets.triples, { [play:events("level_cleared")[1].id] = true })
  expect({ career.bests.clean_streak, career.sets.clean_bosses, career.totals.levels }, { 1 })
  expect(helpers.reached(play), { first_crack = true })
end)

test("career: the recap has the build, the figures, the news and the next goal, and no cards", function()
  local play = helpers.start({ seed = 77, best = 10 }, { totals = { levels = 7, run_bosses = 3 } })
  play:grant("warhead")
  play:grant("big_bang")
  helpers.clear(play, 1)
  helpers.lose(play)
  expect({ play:outcome(), play:shown().cards }, { "lost", {} })
  for _, part in ipairs({
    "The run ends at level 2 | Gauntlet  ·  Rank 1  ·  Seed 77",
    "Striker  ·  Blast ×2",
    "New best!",
    "New in this run | Gunner paddle",
    "Prism paddle | 3 / 4",
  }) do
    helpers.shows(play:shown().screen, part)
  end
  play:choose("Records")
  play:choose("Figures")
  helpers.shows(play:shown().screen, "Levels cleared | 8")
  play:choose("Back")
  play:choose("Continue")
  expect(play:shown().screen, nil)
end)

test("career: the records list every goal and achievement, and the last of each set can be reached", function()
  local play = helpers.start({ screens = true }, { totals = { smashes = 250 } })
  play:choose("Records")
  helpers.shows(play:shown().screen, "1 of 32 achievements")
  expect(helpers.choice(play, "Heavy Hitter").marked, true)
  expect(helpers.choice(play, "Thunder Arm").tooltip, "Smash the ball 2,500 times  ·  250 / 2,500")

  local perks, fusions = 0, 0
  for _, powerup in ipairs(play:all_powerups()) do
    perks, fusions = perks + (powerup.data.perk and 1 or 0), fusions + (powerup.data.fuses and 1 or 0)
  end
  local levels = #play:definition("campaign").levels
  for name, count in pairs({ Collector = perks, ["Grand Unifier"] = fusions, ["Full Cabinet"] = levels }) do
    expect(helpers.choice(play, name).tooltip:match("%d+$"), tostring(count))
  end
  play:choose("Goals")
  helpers.shows(play:shown().screen, "1 of 35 paddles and perks unlocked")
end)

test("career: a run with no record of its start, as from an older save, wins its rank but no feat", function()
  local play = helpers.start()
  play:emit("run_won")
  expect({ play:profile_of("career").rank, helpers.reached(play).not_a_scratch }, { 2 })
end)
