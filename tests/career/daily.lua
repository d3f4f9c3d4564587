local helpers = require("career._helpers")

--- Plays a day's run to its end, and returns the game at its recap.
---@param seed integer
---@param previous Play? the game whose profiles it starts with
---@param today integer? the seed if left out
---@return Play
local function play_day(seed, previous, today)
  local profile = previous and previous:profiles()
  local play = helpers.start({ mode = "daily", seed = seed, today = today or seed, profile = profile })
  helpers.lose(play)
  return play
end

---@param days integer[]
---@return string streak as the last day's result has it
local function streak_after(days)
  local play
  for _, day in ipairs(days) do
    play = play_day(day, play)
  end
  return helpers.choice(play, "Copy result").copy:match("(%d+)%-day streak")
end

test("career: the daily streak runs across months, years and leap days, and a missed day ends it", function()
  expect(streak_after({ 20270430, 20270501 }), "2")
  expect(streak_after({ 20261230, 20261231, 20270101 }), "3")
  expect(streak_after({ 20280228, 20280229, 20280301 }), "3")
  expect(streak_after({ 20280228, 20280301 }), "1")
  expect(streak_after({ 20270228, 20270301 }), "2")
  expect(streak_after({ 21000228, 21000301 }), "2")
  expect(streak_after({ 20270105, 20270106, 20270108 }), "1")
end)

test("career: playing a day again, another day's seed or one that is no date adds nothing to the streak", function()
  local play = play_day(20270105, play_day(20270105))
  assert(helpers.choice(play, "Copy result").copy:find("Try 2 · 1%-day streak"))
  for _, seed in ipairs({ 20270104, 20270106, 7 }) do
    play = play_day(seed, play, 20270105)
    assert(helpers.choice(play, "Copy result").copy:find("Played on another day"))
  end
  local career = play:profile_of("career")
  expect(play:profile_of("daily_streak").tries, { ["20270105"] = 2 })
  expect({ career.totals.days, career.bests.streak }, { 1, 1 })
end)

test("career: the daily run opens on the day's paddle and the streak, and only opening it does not count", function()
  local paddles, profile = {}, { daily_streak = { tries = { ["20270103"] = 1, ["20270104"] = 1 } } }
  for day = 20270105, 20270110 do
    local play = helpers.start({ mode = "daily", seed = day, today = day, screens = true, profile = profile })
    helpers.shows(play:shown().screen, day == 20270105 and "2 days | Play today to keep it going." or "0 days")
    for _, effect in ipairs(play:effects()) do
      local definition = play:definition(effect.powerup)
      if definition.data.paddle then
        paddles[effect.powerup] = true
        expect(assert(play:shown().screen).texts[6], definition.name)
      end
    end
    play:choose("Start")
    expect(play:profile_of("daily_streak"), profile.daily_streak)
  end
  for _, name in ipairs({ "striker", "gunner", "prism", "dynamo", "pendulum", "bulwark" }) do
    assert(paddles["base:" .. name], name)
  end
end)

test("career: the daily result has the day, a square for each level, the score and the streak", function()
  local play = helpers.start({ mode = "daily", seed = 20270303, today = 20270303 })
  local twist = play:shown().hud.Twist
  helpers.clear(play, 1)
  play:add_lives(1)
  play:lose_life()
  play:step()
  helpers.clear(play, 1)
  play:add_score(12345 - play.score)
  helpers.lose(play)
  expect(helpers.choice(play, "Copy result").copy, table.concat({
    "Rebote daily 2027-03-03 · " .. twist,
    "🟩🟨🟥⬛⬛ ⬛⬛⬛⬛⬛ ⬛⬛⬛⬛⬛",
    "Level 3, with 12,345 points · Normal",
    "Try 1 · 1-day streak",
  }, "\n"))
end)
