local campaign = require("rules._campaign")

test("the campaign opens at sunrise, in the Shallows' colours", function()
  local play = start()
  local shown = play:shown()
  expect(play.level_id, "base:shallows/sunrise")
  expect({ shown.hud.World, shown.music }, { "Shallows", "base:shallows" })
  expect({ shown.look.background, shown.look.accent }, { "#062430", "#4fe0d8" })
end)

test("each world has its own backdrop, music and capsules, and reaching it unlocks it", function()
  for number, world in ipairs(campaign.WORLDS) do
    local first, boss, levels = campaign.span(world)
    local play = start({ level = first })
    local shown = play:shown()
    expect({ shown.look.backdrop, shown.hud.World:lower() }, { "base:" .. world, world })
    expect(shown.music, first == boss and "base:boss" or "base:" .. world)
    expect(shown.unlocked, { levels[1] })
    expect(play:stat("drop_tier"), number)
  end
end)

test("each world ends in a boss, with the boss's music", function()
  for _, world in ipairs(campaign.WORLDS) do
    local _, boss = campaign.span(world)
    local play = start({ level = boss })
    expect({ play.level_data.boss, play:shown().music }, { true, "base:boss" })
    expect(play:shown().look.backdrop, "base:" .. world)
  end
end)

test("beating a boss unlocks all of its world, and leads into the next", function()
  local _, boss, levels = campaign.span("shallows")
  local _, _, following = campaign.span("foundry")
  local play = start({ level = boss })
  campaign.clear(play)
  play:wait_for("level_started")
  local unlocked, expected = {}, { [following[1]] = true }
  for _, level in ipairs(play:shown().unlocked) do
    unlocked[level] = true
  end
  for _, level in ipairs(levels) do
    expected[level] = true
  end
  expect(unlocked, expected)
  expect({ play:shown().hud.World, play:shown().look.backdrop }, { "Foundry", "base:foundry" })
  expect(play:stat("drop_tier"), 2)
end)

test("a boss pays one life, or as many as make three", function()
  local _, boss = campaign.span("shallows")
  for before, after in ipairs({ 3, 3, 4, 5 }) do
    local play = start({ level = boss })
    play:add_lives(before - play.lives)
    campaign.clear(play)
    expect(play.lives, after)
  end
end)

test("an ordinary level pays no life, and opens the next at once", function()
  local play = start()
  campaign.clear(play)
  expect({ play.lives, play:shown().unlocked }, { 3, { "base:shallows/sunrise", "base:shallows/shoal" } })
end)

test("a level of no world names none, unlocks nothing and has every capsule", function()
  local play = start({ layout = { bricks = "1" } })
  expect(play:stat("drop_tier"), 5)
  campaign.clear(play)
  expect({ play.lives, #play:shown().unlocked }, { 3, 0 })
  assert(not play:shown().hud.World)
end)

test("beating the last boss wins the game", function()
  local _, boss = campaign.span("carnival")
  local play = start({ level = boss })
  campaign.clear(play)
  play:wait(3)
  expect(play:outcome(), "won")
end)

test("skipping a boss takes its health off the HUD, pays no life, and still opens the next world", function()
  local _, boss, levels = campaign.span("shallows")
  local _, _, following = campaign.span("foundry")
  local play = start({ level = boss })
  play:wait(3)
  expect(play:shown().hud.Boss, "100%")
  play:skip_level()
  play:wait(0.3)
  assert(not play:shown().hud.Boss)
  expect({ play.lives, play:shown().unlocked }, { 3, { levels[1], levels[10], following[1] } })
end)

test("no bad capsule drops on the first two levels", function()
  for level, has_bad in ipairs({ false, false, true }) do
    local play, bad = start({ level = level }), 0
    play:set_modifier("drop_chance", { add = 1 })
    for _ = 1, 80 do
      play:break_brick(play:spawn_brick("one_hit", { x = 400, y = 450 }))
      for _, capsule in ipairs(play:capsules()) do
        bad = bad + (play:definition(capsule.powerup).bad and 1 or 0)
        play:remove(capsule.id)
      end
    end
    expect(bad > 0, has_bad)
  end
end)
