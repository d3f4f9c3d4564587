local arena = require("_arena")
local helpers = require("powerups._helpers")

test("every capsule has its own glyph, and a bad one pays more than any good one", function()
  local play, glyphs = arena(), {}
  for _, powerup in ipairs(helpers.dropping(play)) do
    local definition = play:definition(powerup.id)
    assert(not glyphs[definition.glyph], powerup.id)
    glyphs[definition.glyph] = true
    expect(definition.points >= 100, powerup.bad)
  end
end)

test("no two capsules, perks or granted effects in a run share a glyph or a name", function()
  local play, owners = start({ mode = "gauntlet" }), {}
  for _, powerup in ipairs(play:all_powerups()) do
    local definition = play:definition(powerup.id)
    for _, mark in ipairs({ definition.glyph, definition.name }) do
      assert(not owners[mark], ("%s and %s"):format(powerup.id, owners[mark]))
      owners[mark] = powerup.id
    end
  end
end)

test("in each world about one capsule in five is bad, and few are lives", function()
  local play = arena()
  for tier = 1, 5 do
    local total, bad = 0, 0
    for _, powerup in ipairs(helpers.dropping(play)) do
      local weight = (powerup.data.tier or 1) <= tier and powerup.weight or 0
      total, bad = total + weight, bad + (powerup.bad and weight or 0)
    end
    expect(bad / total, 0.2, 0.025)
    assert(play:definition("extra_life").weight / total < 0.045)
  end
end)

for first, second in pairs({
  wide = "narrow",
  slow = "fast",
  big_ball = "tiny_ball",
  heavy_ball = "duds",
  seeker = "wobble",
  wobble = "gravity",
  bomb_ball = "chain_lightning",
}) do
  test(("%s and %s end each other"):format(first, second), function()
    local play = arena()
    for _, id in ipairs({ first, second, first }) do
      play:grant(id)
      expect({ #play:effects(), play:effects()[1].powerup }, { 1, "base:" .. id })
    end
  end)
end

test("no power-up stops a ball, or leaves a changed one or an actor behind", function()
  for _, powerup in ipairs(helpers.dropping(arena())) do
    local play = arena(helpers.wall("3"))
    play:spawn_ball({ x = 300, y = 400, angle = 25 })
    play:grant(powerup.id)
    play:wait(24)
    expect({ powerup.id, #play:effects(), #play:all_actors() }, { powerup.id, 0, 0 })
    for _, ball in ipairs(play:all_balls()) do
      expect({ powerup.id, ball.speed, ball.size, ball.radius, ball.held }, { powerup.id, 1, 1, 7, false })
      assert(not (ball.color or ball.pierce or ball.sticky or ball.homing or ball.gravity or ball.damage), powerup.id)
    end
  end
end)

test("a held ball keeps its aim while the others are steered", function()
  for _, id in ipairs({ "wobble", "gravity", "magnet" }) do
    local play = arena()
    local ball = play:spawn_ball({ held = true, angle = 30 })
    play:grant(id)
    play:wait(1)
    expect(play:ball(ball).angle, 30)
  end
end)

test("a lost life takes the escort and the door with it", function()
  local play = start({ layout = { bricks = "3333" } })
  play:grant("escort")
  play:grant("level_exit")
  play:lose_life()
  play:step(2)
  expect(#play:all_actors(), 0)
end)

test("where effects outlast a level, the escort comes along and the door does not", function()
  local play = start({ without = { "fresh_start" } })
  play:grant("escort")
  play:grant("level_exit")
  play:skip_level()
  play:step(2)
  expect({ #play:all_actors("escort_drone"), #play:effects("level_exit") }, { 1, 0 })
end)

for _, order in ipairs({ "in order", "backwards" }) do
  test("a bot plays on with everything granted at once, again and again, " .. order, function()
    local play = start()
    play:add_lives(20)
    local all = helpers.dropping(play)
    for _ = 1, 8 do
      for index = 1, #all do
        local id = all[order == "backwards" and #all + 1 - index or index].id
        -- One of the two orders leaves out Cleanse, so that the bad effects keep running.
        if id ~= "base:cleanse" or order == "backwards" then
          play:grant(id)
        end
      end
      play:bot(8)
      assert(play.balls <= 40 and #play:all_shots() <= 40)
    end
    assert(play.level > 1)
  end)
end
