local helpers = require("gauntlet._helpers")
local run = require("gauntlet._run")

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

test("gauntlet: the expert bot wins a whole run, chooses five roads, and does not go on after it", function()
  local play = start({ mode = "gauntlet", seed = 3 })
  play:bot(3000)
  expect({ play:outcome(), #play:events("level_cleared"), #play:events("run_won") }, { "won", 15, 1 })
  for leg = 2, 6 do
    assert(play:state_of("gauntlet_route").lanes[leg], leg)
  end
end)

test("gauntlet: a run with every perk at its most stays bounded, and is soon won", function()
  local play = start({ mode = "gauntlet", seed = 20270301, without = { "perk_dealer" } })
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

test("gauntlet: levels 5, 10 and 15 have three different bosses, and the first two give a life back", function()
  local seen = {}
  for level = 5, 15, 5 do
    local play = start({ mode = "gauntlet", level = level })
    play:add_lives(-1)
    local boss = run.beat_boss(play)
    expect({ play.lives, play:events("boss_beaten")[1].data.boss }, { level < 15 and 3 or 2, boss })
    assert(not seen[boss], boss)
    seen[boss] = true
  end
end)

test("gauntlet: the ball gets faster through a rally, and the paddle narrower through the run", function()
  local first, last = start({ mode = "gauntlet" }), start({ mode = "gauntlet", level = 15 })
  local speed = first:stat("ball_speed")
  helpers.bounce(first)
  expect({ first:stat("ball_speed") - speed, last:stat("paddle_width") / first:stat("paddle_width") }, { 5, 0.636 })
end)

test("gauntlet: an extra life drops less often than in the campaign", function()
  local function lives(mode)
    local play, count = start({ mode = mode, layout = { bricks = ("1"):rep(16) }, without = { "stalls" } }), 0
    play:set_modifier("drop_chance", { add = 1 })
    for _ = 1, 300 do
      play:break_brick(play:add_brick("one_hit", 1, 3) --[[@as integer]])
      play:step()
      for _, capsule in ipairs(play:capsules()) do
        count = count + (capsule.powerup == "base:extra_life" and 1 or 0)
        play:remove(capsule.id)
      end
    end
    return count
  end
  local usual = lives("campaign")
  assert(usual > 5 and lives("gauntlet") < usual / 2)
end)
