local helpers = require("career._helpers")

--- The names of the perks that hands offer, as a set.
---@param play Play
---@return table<string, true>
local function offered(play)
  local names = {}
  for _ = 1, 25 do
    play:emit("deal", { rarity = "epic" })
    play:step(2)
    for _, name in ipairs(play:shown().cards) do
      names[name] = true
    end
    helpers.pass_screens(play)
  end
  return names
end

test("career: a locked perk is dealt only once its goal is reached, or in an unlocked or a daily run", function()
  local won = { sets = { paddles_won = { a = true, b = true, c = true } } }
  expect(offered(helpers.start()).Railgun, nil)
  expect(offered(helpers.start({}, won)).Railgun, true)
  expect(offered(helpers.start({ unlocked = true })).Railgun, true)
  expect(offered(helpers.start({ mode = "daily", seed = 20270303 })).Railgun, true)
end)

test("career: a goal is announced once as it is reached, and the pause menu goes on to the next", function()
  local play = helpers.start({}, { totals = { levels = 7 } })
  helpers.shows(play:shown().pause_screens.Goals, "Gunner paddle | 7 / 8")
  play:clear_level()
  play:wait(0.5)
  expect(play:drawing("announcement_name").text, "Gunner")
  assert(not helpers.words(play:shown().pause_screens.Goals):find("Gunner"))
  play:wait(2)
  helpers.pass_screens(play)
  play:wait(4)
  expect(play:drawing("announcement_name"), nil)
  helpers.clear(play, 1)
  expect(#play:events("milestone_reached"), 1)
end)

test("career: milestones that are reached together are announced in turn", function()
  local play = helpers.start({}, { totals = { smashes = 49, perfects = 149 } })
  play:emit("smashed", { ball = play:all_balls()[1].id, x = 400, y = 500, perfect = true })
  expect(play:drawing("announcement_name").text, play:definition("split_shot").name)
  play:wait(4)
  expect(play:drawing("announcement_name").text, play:definition("perfectionist").name)
end)

test("career: an achievement for a campaign level is announced below its medals", function()
  local play = start({ level = 10 })
  play:clear_level()
  play:wait(0.5)
  local card, medals = play:drawing("announcement_card"), play:drawing("box")
  expect(play:drawing("announcement_name").text, "First Crack")
  assert(card.y - card.height / 2 >= medals.y + medals.height / 2)
end)

test("career: winning a rank opens the next, with the feats of the win", function()
  local play = helpers.start({ settings = { rank = 2 } }, { rank = 2 })
  helpers.clear(play, 15)
  local career = play:profile_of("career")
  expect({ play:outcome(), career.rank, career.bests.rank_won, career.totals.wins }, { "won", 3, 2, 1 })
  expect({ career.totals.levels, career.totals.run_bosses, career.bests.furthest }, { 15, 3, 15 })
  expect(career.sets.paddles_won, { ["base:striker"] = true })
  local reached = helpers.reached(play)
  assert(reached.pendulum and reached.champion and reached.not_a_scratch and reached.express and reached.hands_off)
  expect(reached.by_a_thread, nil)
  helpers.shows(play:shown().screen, "Victory!")
  helpers.shows(play:shown().screen, "Rank 3")
end)

test("career: no rank is opened by a lower or a locked one, a late start, a boss rush or a daily run", function()
  local function rank_after(options)
    local play = helpers.start(options, { rank = 2 })
    play:emit("run_won")
    return play:profile_of("career").rank
  end
  expect(rank_after({ settings = { rank = 2 } }), 3)
  expect(rank_after({ settings = { rank = 1 } }), 2)
  expect(rank_after({ settings = { rank = 7 }, unlocked = true }), 2)
  expect(rank_after({ settings = { rank = 2 }, level = 15 }), 2)
  expect(rank_after({ settings = { rank = 2 }, mode = "boss_rush" }), 2)
  expect(rank_after({ settings = { rank = 2 }, mode = "daily" }), 2)
  assert(not pcall(helpers.start, { settings = { rank = 3 } }, { rank = 2 }))

  local top = helpers.start({ settings = { rank = 10 } }, { rank = 10 })
  top:emit("run_won")
  expect({ top:profile_of("career").rank, helpers.reached(top).legend }, { 10, true })
end)

test("career: a fusion is remembered, and the collection then gives its recipe", function()
  local play = helpers.start()
  for _, perk in ipairs({ "crescendo", "big_bang", "supernova" }) do
    play:grant(perk)
  end
  expect(play:state_of("career").discovered, { "base:supernova" })
  local later = helpers.start({ screens = true, profile = play:profiles() })
  later:choose("Records")
  later:choose("Perks")
  helpers.shows(later:shown().screen, "3 of 100 perks taken")
  assert(helpers.choice(later, "Supernova").tooltip:find("Crescendo + Big Bang", 1, true))
  assert(helpers.choice(later, "? ? ?").tooltip:find("Not discovered yet"))
  expect(helpers.choice(later, "Railgun").tooltip, "Locked\nWin the Gauntlet with 3 different paddles  ·  0 / 3")
end)
