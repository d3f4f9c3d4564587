local run = require("gauntlet._run")
local worlds = require("base:shared.worlds")

test("boss rush: each player chooses two perks before the first boss", function()
  local play = run.start({ mode = "boss_rush", seats = 2, screens = true })
  local hands = { 0, 0 }
  while play:shown().screen do
    local seat, skip = play:shown().screen.seat, run.choice(play, "Skip")
    hands[seat] = hands[seat] + (skip and 1 or 0)
    play:choose(skip and skip.name or 1)
  end
  expect({ hands, play.level, play.level_data.boss }, { { 2, 2 }, 1, true })
end)

test("boss rush: it has every boss, each tougher than the last, two shops and no free life", function()
  local play, seen, shops, toughness = run.start({ mode = "boss_rush" }), {}, {}, 0
  expect({ run.title(play), play:shown().hud.Run }, { nil, "1 / 6" })
  play:add_lives(-1)
  for level = 1, 6 do
    assert(play.level_data.toughness > toughness)
    toughness = play.level_data.toughness --[[@as number]]
    seen[run.boss(play).kind] = true
    run.clear(play)
    run.skip_hands(play)
    if run.title(play) == "Shop" then
      shops[#shops + 1] = level
      play:choose("Move on")
    end
    play:wait(1)
  end
  local bosses = 0
  for _ in pairs(seen) do
    bosses = bosses + 1
  end
  expect({ bosses, shops, play.lives, run.title(play) }, { #worlds.all, { 2, 4 }, 2, "Every boss beaten!" })
  play:choose("Finish the run")
  play:wait(3)
  expect(play:outcome(), "won")
end)
