test("three cards follow a level, and the chosen one is granted", function()
  local play = start()
  play:clear_level()
  play:wait(2)
  expect(#play:shown().cards, 3)
  play:choose(1)
  expect(#play:events("collected"), 1)
  expect(play:wait_for("level_started").level, 2)
end)

test("the powder room comes last, with no cards after it", function()
  local levels = start():definition("base:campaign").levels
  local play = start({ level = #levels })
  expect(play.level_name, "Powder Room")
  play:clear_level()
  play:wait(3)
  expect({ play:outcome(), play:shown().cards }, { "won", {} })
end)

test("perks stack and outlast a life", function()
  local play = start()
  local width, chance = play:stat("paddle_width"), play:stat("drop_chance")
  play:grant("long_reach")
  play:grant("long_reach")
  play:grant("scavenger")
  play:lose_life()
  play:wait(1)
  expect(play:stat("paddle_width"), width * 1.12 * 1.12)
  expect(play:stat("drop_chance"), chance * 1.5)
end)

test("a sapper plants kegs in the next level", function()
  local play = start()
  play:grant("sapper")
  play:skip_level()
  play:wait_for("level_started")
  expect(#play:all_bricks("keg"), 3)
end)

test("weapons drop, perks never do, and chill does if Frost is loaded", function()
  local play, seen = start(), {}
  for _ = 1, 500 do
    seen[play:random_powerup()] = true
  end
  expect({ seen["arsenal:laser"], seen["arsenal:sapper"] or false }, { true, false })
  local has_frost = play:has_pack("frost") -- true under `rebote test . --pack ../frost`
  expect(seen["frost:chill"] or false, has_frost)
end)
