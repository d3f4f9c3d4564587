local run = require("gauntlet._run")

---@param options StartOptions?
---@return Play
local function gone_on(options)
  options = options or {}
  options.level = 15
  local play = run.start(options)
  run.clear(play)
  expect({ run.title(play), #play:events("run_won") }, { "Gauntlet conquered!", 1 })
  play:choose("Go on for ever")
  play:step(3)
  expect(run.title(play), "Choose an epic perk")
  run.skip_hands(play)
  expect(play:wait_for("level_started").level, 16)
  return play
end

test("endless: its levels have a fuse, hands and forks, and get tougher", function()
  local play, toughness = gone_on(), {}
  expect(play:shown().hud.Run, "16 / ∞")
  for place = 1, 3 do
    local hits, bricks = run.plain_hits(play)
    toughness[place] = hits / bricks
    assert(play:shown().hud.Fuse)
    run.clear(play)
    expect(#play:shown().cards, 3)
    run.skip_hands(play)
    play:wait(2)
  end
  assert(toughness[3] > toughness[1])
  expect({ run.title(play), #play:events("run_won") }, { "Choose your road", 1 })
end)

test("endless: losing the last life ends the run as won, alone and in co-op", function()
  for seats = 1, 2 do
    local play = gone_on({ seats = seats })
    for _ = 1, 3 do
      expect(play:outcome(), nil)
      play:lose_life()
      play:wait(1)
    end
    expect({ play:outcome(), play.lives, play:events("game_over")[1].won }, { "won", 0, true })
    expect(play:shown().ending.prompt, "Endless: you reached level 16.")
  end
end)

test("endless: losing before the win is still a loss", function()
  local play = run.start({ level = 15 })
  for _ = 1, 3 do
    play:lose_life()
    play:wait(1)
  end
  expect(play:outcome(), "lost")
end)

test("endless: a level far beyond the win can still be made", function()
  for _, level in ipairs({ 31, 200, 1001 }) do
    local play = run.start({ level = level, state = { gauntlet_endless = { going_on = true } } })
    assert(play.level == level and play.required_left > 0)
  end
end)
