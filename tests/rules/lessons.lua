local campaign = require("rules._campaign")

---@param play Play
---@return string?
local function lesson(play)
  local words = play:drawing("words")
  return words and words.text
end

--- Starts with the floor shut, so that the ball cannot be lost while a prompt waits.
---@param options table?
---@return Play
local function calm(options)
  local play = start(options)
  play:set_modifier("floor", { add = 1 })
  return play
end

test("each lesson waits for its deed, in turn", function()
  local play = calm({ without = { "stalls" } })
  play:wait(20)
  expect(lesson(play), "Move the paddle with ← → or the mouse")
  play:wait(2, { pointer = 520 })
  expect(lesson(play), "Now launch with Space, and keep the ball up")
  play:step(1, { launch = true })
  play:wait(2)
  expect(lesson(play), nil)

  campaign.return_a_ball(play)
  play:wait(3)
  expect(lesson(play), "Smash: tap Space just as the ball lands")
  play:spawn_ball({ x = play:paddle().x, y = play:paddle().y - 20, angle = 180 })
  play:press("ability")
  play:wait(0.1)
  play:emit("add_energy", { amount = 3 })
  play:wait(2)
  expect(lesson(play), "Pull: hold Space down")
  play:wait(0.3, { actions = { "ability" } })
  play:wait(2)
  expect(lesson(play), "Pull: hold Space down")
  play:wait(1, { actions = { "ability" } })
  play:wait(2)
  expect(lesson(play), nil)

  local next_game = start({ profile = play:profiles() })
  campaign.return_a_ball(next_game)
  expect(lesson(next_game), nil)
end)

test("someone who starts further on is taught only the ability, and not for ever", function()
  local profile, seen = {}, {}
  for game = 1, 6 do
    local play = start({ level = 25, profile = profile })
    expect(lesson(play), nil)
    campaign.return_a_ball(play)
    seen[game], profile = lesson(play):match("%a+"), play:profiles()
  end
  expect(seen, { "Smash", "Smash", "Smash", "Smash", "Pull", "Pull" })
end)

test("holding with a paddle that has no pull does not count as having learnt the pull", function()
  for paddle, is_learnt in pairs({ striker = true, gunner = false }) do
    local play = start({ mode = "gauntlet" })
    play:grant(paddle)
    play:step(1, { launch = true })
    play:step()
    play:wait(0.8, { actions = { "ability" } })
    expect({ #play:events("hold_began"), play:profile_of("lessons").learnt.pull == true }, { 1, is_learnt })
  end
end)
