local helpers = require("career._helpers")

---@param play Play
---@return string[]
local function open_paddles(play)
  local names = {}
  for place, name in ipairs(play:shown().cards) do
    names[#names + 1] = assert(play:shown().screen).choices[place].enabled and name or nil
  end
  return names
end

test("career: a new player is shown six paddles, of which five show their goals", function()
  for _, mode in ipairs({ "gauntlet", "boss_rush" }) do
    local play = helpers.start({ mode = mode, screens = true }, { totals = { levels = 5 } })
    expect(play:shown().cards, { "Striker", "Gunner", "Prism", "Dynamo", "Pendulum", "Bulwark" })
    expect(open_paddles(play), { "Striker" })
    expect(helpers.choice(play, "Gunner").text, "Clear 8 levels in runs\n5 / 8")
    helpers.shows(play:shown().screen, "Gunner paddle")
  end
  expect(#open_paddles(start({ mode = "gauntlet", screens = true })), 6)
end)

test("career: each seat chooses a paddle, and its choice is remembered", function()
  local play = helpers.start({ screens = true, seats = 2 }, { totals = { levels = 8, run_bosses = 4 } })
  play:choose("Prism")
  expect(play:shown().screen.seat, 2)
  play:choose("Records")
  play:choose("Back")
  play:choose("Gunner")
  expect({ #play:effects("prism", 1), #play:effects("gunner", 2), play.level }, { 1, 1, 1 })
  expect(play:profile_of("paddle_choice").last, { seat_1 = "base:prism", seat_2 = "base:gunner" })
end)

test("career: a test skips the choice, a bot takes the first paddle, and the setting names another", function()
  local skipped = start({ mode = "gauntlet" })
  expect({ skipped.level, #skipped:effects() }, { 1, 0 })

  local remembered = { paddle_choice = { last = { seat_1 = "base:prism" } } }
  local by_bot = start({ mode = "gauntlet", screens = true, profile = remembered })
  by_bot:bot(0.1)
  expect(by_bot:effects()[1].powerup, "base:striker")

  local named = start({ mode = "gauntlet", screens = true, settings = { paddle = "gunner" } })
  expect({ named.level, named:effects()[1].powerup }, { 1, "base:gunner" })
  local locked = helpers.start({ screens = true, settings = { paddle = "gunner" } })
  expect({ #locked:effects(), open_paddles(locked) }, { 0, { "Striker" } })
end)
