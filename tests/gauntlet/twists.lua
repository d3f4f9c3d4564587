local run = require("gauntlet._run")
local twists = require("base:gauntlet.twists")

--- Starts a daily run with a twist, and a Gauntlet on the same seed to compare it with.
---@param id string
---@param level integer?
---@param screens boolean?
---@return Play daily
---@return Play usual
local function with(id, level, screens)
  for place, twist in ipairs(twists.all) do
    if twist.id == id then
      local seed = place - 1 + #twists.all
      local daily = run.start({ mode = "daily", seed = seed, level = level, screens = screens })
      return daily, run.start({ seed = seed, level = level })
    end
  end
  error("there is no twist " .. id)
end

--- Checks how each of these stats compares with the Gauntlet's: a number is a factor, and `{ n }` a difference.
---@param id string
---@param changes table<string, number|number[]>
local function expect_stats(id, changes)
  local daily, usual = with(id)
  for stat, change in pairs(changes) do
    local wanted = type(change) == "table" and usual:stat(stat) + change[1] or usual:stat(stat) * change
    expect({ stat, daily:stat(stat) }, { stat, wanted })
  end
end

---@param id string
---@return integer
local function opening_hands(id)
  local play, hands = with(id, 1, true), 0
  while play:shown().screen do
    local skip = run.choice(play, "Skip")
    hands = hands + (skip and 1 or 0)
    play:choose(skip and skip.name or 1)
  end
  return hands
end

test("twists: each day has another, across a month's and a year's end, and it is announced", function()
  local seen = {}
  for day = 0, #twists.all - 1 do
    local play = run.start({ mode = "daily", seed = day < 6 and 20271226 + day or 20280095 + day })
    play:wait(0.2)
    local shown = play:shown()
    assert(not seen[shown.hud.Twist], shown.hud.Twist)
    seen[shown.hud.Twist] = true
    expect(shown.banners[#shown.banners], shown.hud.Twist)
    expect(shown.pause_screens["Route and rules"].texts[1], shown.hud.Twist)
  end
  expect(run.start({ seed = 20271226 }):shown().hud.Twist, nil)
end)

test("twists: Giants has big, hard balls, and bricks that take one more hit", function()
  expect_stats("giants", { ball_radius = 1.7, ball_damage = 2 })
  local daily, usual = with("giants")
  local hits, bricks = run.plain_hits(usual)
  expect((run.plain_hits(daily)), hits + bricks)
end)

test("twists: Downpour drops more capsules", function()
  expect_stats("downpour", { drop_chance = 2.5 })
end)

test("twists: All In has one life, and four hands before the run", function()
  expect({ with("all_in").lives, opening_hands("all_in") }, { 1, 4 })
end)

test("twists: Powder Day starts with explosives among tougher bricks", function()
  local daily, usual = with("powder")
  daily:step()
  assert(#daily:effects("volatile") == 1 and #daily:all_bricks("explosive") > 0)
  assert(#daily:all_bricks("one_hit") < #usual:all_bricks("one_hit") - 10)
end)

test("twists: Bonanza pays more coins, and deals smaller hands", function()
  local play = with("bonanza")
  run.clear(play)
  expect({ run.coins(play), #play:shown().cards }, { 15, 2 })
end)

test("twists: Blitz is faster, and scores double", function()
  expect_stats("blitz", { ball_speed = 1.15, score_factor = 2 })
end)

test("twists: Twins serves two balls from a narrower paddle", function()
  expect_stats("twins", { paddle_width = 0.85 })
  local play = with("twins")
  play:wait(0.3, { launch = true })
  expect(play.balls, 2)
end)

test("twists: High Stakes has rare hands and tougher bosses", function()
  local daily, usual = with("high_stakes", 5)
  expect(daily.level_data.toughness, 1.6 * usual.level_data.toughness)
  daily = with("high_stakes")
  run.clear(daily)
  expect(run.title(daily), "Choose a rare perk")
end)

test("twists: Black Storm is dark, and starts with forked lightning", function()
  expect_stats("black_storm", { darkness = { 0.7 }, bolt_jumps = { 1 } })
  expect(#with("black_storm"):effects("static_charge"), 1)
end)

test("twists: Drought drops no capsules, and deals larger hands with a free reroll", function()
  local play = with("drought")
  run.clear(play)
  expect({ play:stat("drop_chance"), #play:shown().cards }, { 0, 4 })
  expect(run.choice(play, "Reroll").name, "Reroll for free")
end)

test("twists: Countdown has a fuse, and two hands before the run", function()
  assert(with("countdown"):shown().hud.Fuse)
  expect(opening_hands("countdown"), 2)
end)

test("twists: Infestation brings three times the enemies, and more coins", function()
  expect_stats("infestation", { coin_gain = 1.5 })
  local daily, usual = with("infestation", 2)
  expect(3 * daily.level_data.enemy_every, usual.level_data.enemy_every)
end)

test("twists: Overgrowth grows bricks back, and keeps half of a combo", function()
  expect_stats("overgrowth", { combo_kept = { 0.5 } })
  local play = with("overgrowth")
  local bricks = play.bricks_left
  run.hover(play)
  play:break_brick(play:all_bricks("one_hit")[1].id)
  play:wait(8)
  expect(play.bricks_left, bricks)
end)
