local map = require("base:gauntlet.map")
local run = require("gauntlet._run")
local worlds = require("base:shared.worlds")

test("route: every map has every boss once, and each fork has two worlds and three different stops", function()
  for seed = 1, 30 do
    local with_boss = {}
    for leg = 2, 6 do
      local roads = map.roads(seed, leg)
      assert(roads[1].world ~= roads[3].world)
      assert(roads[1].stop ~= roads[2].stop and roads[2].stop ~= roads[3].stop and roads[1].stop ~= roads[3].stop)
      for _, road in ipairs(roads) do
        with_boss[road.world.id] = with_boss[road.world.id] or leg % 2 == 0
      end
    end
    for _, world in ipairs(worlds.all) do
      assert(with_boss[world.id], world.id)
    end
  end
end)

test("route: a fork follows the hands of levels 3, 5, 8, 10 and 13, and no other", function()
  local forks = {}
  for level = 1, 14 do
    local play = run.start({ level = level })
    run.clear(play)
    run.skip_hands(play)
    forks[#forks + 1] = run.title(play) == "Choose your road" and level or nil
  end
  expect(forks, { 3, 5, 8, 10, 13 })
end)

test("route: the road decides the world, and which roads can be taken next", function()
  for lane, cards in ipairs({ 2, 3, 2 }) do
    local play = run.start({ seed = 4, level = 3 })
    run.clear(play)
    run.skip_hands(play)
    play:choose(lane)
    if run.title(play) == "Shop" then
      play:choose("Move on")
    end
    play:step(3)
    run.skip_hands(play)
    play:wait_for("level_started")
    expect(play:shown().look.backdrop, "base:" .. map.roads(4, 2)[lane].world.id)
    play:skip_level()
    play:wait_for("level_started")
    run.skip_hands(play)
    run.clear(play)
    run.skip_hands(play)
    local enabled = 0
    for _, choice in ipairs(play:shown().screen.choices) do
      enabled = enabled + (choice.enabled and 1 or 0)
    end
    expect(enabled, 2 * cards) -- Each road is a card, and an icon on the map.
  end
end)

test("route: the fork comes before the next level even with no pause between levels", function()
  local play = run.start({ level = 3 })
  play:set_modifier("level_delay", { mul = 0 })
  run.clear(play)
  run.skip_hands(play)
  expect({ run.title(play), play.level }, { "Choose your road", 3 })
end)

test("route: a rest gives a life", function()
  local play = run.at_fork_with("rest")
  local lives = play.lives
  play:choose("Rest")
  expect({ play:wait_for("level_started").level, play.lives }, { 6, lives + 1 })
end)

test("route: peril makes its levels harder and their hands rare, until the next road", function()
  local play = run.at_fork_with("peril")
  play:choose("Peril")
  play:wait_for("level_started")
  local usual = run.start({ seed = play.seed, level = 6 })
  local hits, bricks = run.plain_hits(play)
  local usual_hits, usual_bricks = run.plain_hits(usual)
  assert(hits / bricks > usual_hits / usual_bricks + 0.2)
  expect(play:stat("ball_speed"), 1.08 * usual:stat("ball_speed"))
  run.clear(play)
  local rarities = run.rarities(play)
  assert(rarities[1] and rarities[2] and rarities[3])
  while play.level < 9 do
    run.skip_hands(play)
    play:skip_level()
    play:wait(1)
  end
  expect(play:stat("ball_speed"), run.start({ level = 9 }):stat("ball_speed"))
end)

test("route: a gold mine doubles the coins and halves the capsules", function()
  local play = run.at_fork_with("mine")
  local chance = play:stat("drop_chance")
  play:choose("Gold Mine")
  play:wait_for("level_started")
  local coins = run.coins(play)
  run.clear(play)
  expect({ run.coins(play) - coins, play:stat("drop_chance") }, { 12, chance / 2 })
end)

test("route: an altar takes one life, and gives each player an epic hand", function()
  local play = run.at_fork_with("altar", { seats = 2 })
  local lives, seats = play.lives, {}
  play:choose("Altar")
  play:step(3)
  for _ = 1, 2 do
    expect({ run.title(play), run.rarities(play)[1] }, { "Choose an epic perk", "epic" })
    seats[play:shown().screen.seat] = true
    play:choose("Skip for 15 coins")
  end
  expect({ seats, play:wait_for("level_started").level, play.lives }, { { true, true }, 6, lives - 1 })
end)

test("route: an altar does not take the last life", function()
  local play = run.start({ seed = run.at_fork_with("altar").seed, level = 5 })
  play:clear_level()
  play:step()
  play:add_lives(1 - play.lives)
  play:wait(2)
  run.skip_hands(play)
  local altar = assert(run.choice(play, "Altar"))
  expect({ altar.enabled, altar.reason }, { false, "You have no life to spare." })
end)

test("route: in co-op the players take turns to choose", function()
  local function chooser(level)
    local play = run.start({ level = level, seats = 2 })
    run.clear(play)
    run.skip_hands(play)
    return play:shown().screen.seat
  end
  expect({ chooser(3), chooser(5), chooser(8) }, { 1, 2, 1 })
end)

test("route: the pause menu shows the rules and the rest of the map", function()
  local screen = run.start({ settings = { rank = "3" } }):shown().pause_screens["Route and rules"]
  expect({ screen.texts[1], screen.texts[3] }, { "Rank 3 · Hunted", "Rank 2 · Thick Walls" })
  assert(screen.choices[1].marked and screen.choices[16].name:find("☠"))
end)
