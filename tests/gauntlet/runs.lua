local helpers = require("gauntlet._helpers")

test("gauntlet: the HUD shows the date in a daily run, and otherwise the seed", function()
  local function shown(mode, seed)
    local hud = start({ mode = mode, seed = seed }):shown().hud
    return { run = hud.Run, date = hud.Date, seed = hud.Seed }
  end
  expect(shown("daily", 20270301), { run = "1 / 15", date = "2027-03-01" })
  expect(shown("daily", 20271301), { run = "1 / 15", seed = "20271301" })
  expect(shown("gauntlet", 20270301), { run = "1 / 15", seed = "20270301" })
  expect(start():definition("daily").daily, true)
end)

test("gauntlet: the expert bot wins a whole run, with a perk for each level but the last", function()
  local play = start({ mode = "gauntlet", seed = 3 })
  play:bot(3000)
  local held = 0
  for _, perk in ipairs(helpers.perks(play)) do
    held = held + #play:effects(perk.id)
  end
  expect({ play:outcome(), #play:events("level_cleared") }, { "won", 15 })
  expect(held, 14 + 2 * #play:effects("blood_pact"))
end)

test("gauntlet: a run with every perk at its most stays bounded, and is soon won", function()
  local play = start({ mode = "daily", seed = 20270301, without = { "perk_dealer" } })
  for _, perk in ipairs(helpers.perks(play)) do
    for _ = 1, perk.data.most do
      play:grant(perk.id)
    end
  end
  while not play:outcome() and play.time < 400 do
    play:bot(0.25)
    assert(play.balls <= 60 and #play:all_shots() <= 80 and #play:all_actors() <= 100 and play.lives <= 30)
  end
  expect(play:outcome(), "won")
end)

test("gauntlet: levels 5, 10 and 15 have a boss, and the first two pay a life", function()
  for level, boss in pairs({ [5] = "furnace", [10] = "regulator", [15] = "eclipse" }) do
    local play = start({ mode = "gauntlet", level = level })
    play:wait(3)
    play:destroy_actor(play:all_actors(boss)[1].id)
    play:wait_for("level_cleared")
    expect(play.lives, level < 15 and 4 or 3)
  end
end)
