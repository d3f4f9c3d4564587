local arena, campaign = require("_arena"), require("rules._campaign")

test("a dark level is lit for two seconds, then dims smoothly to its mark and stays there", function()
  local play = arena("1", { data = { darkness = 0.8 } })
  play:wait(1.9)
  local last = play:stat("darkness")
  expect(last, 0)
  for _ = 1, 32 do
    play:wait(0.1)
    local now = play:stat("darkness")
    assert(now >= last and now - last < 0.05)
    last = now
  end
  expect(last, 0.8)
  play:wait(20)
  expect(play:stat("darkness"), 0.8)
end)

test("a level that names no darkness stays lit", function()
  local play = arena()
  play:wait(6)
  expect(play:stat("darkness"), 0)
end)

test("a level's darkness outlasts a Blackout and a lost life", function()
  local play = start({ layout = { bricks = "1", data = { darkness = 0.5 } } })
  play:wait(6)
  play:grant("blackout")
  expect(play:stat("darkness"), 1)
  campaign.miss(play)
  expect(play:stat("darkness"), 0.5)
end)

test("darkness ends with its level, even while night is still falling", function()
  local first, _, levels = campaign.span("rift")
  for _, seconds in ipairs({ 3, 6 }) do
    local play = start({ level = first })
    for _ = 1, #levels - 1 do
      if not play.level_data.darkness then
        play:skip_level()
        play:wait_for("level_started")
      end
    end
    play:wait(seconds)
    assert(play:stat("darkness") > 0)
    play:skip_level()
    play:wait_for("level_started")
    play:wait(1.9)
    expect(play:stat("darkness"), 0)
  end
end)
