local helpers = require("classics._helpers")

local GOOD = { "base:turtle_exit", "base:turtle_skip", "base:turtle_slow_ball", "base:turtle_wide" }
local BAD = { "base:turtle_fast_ball", "base:turtle_narrow", "base:turtle_slow_paddle" }

--- Starts a game with the floor closed, so that it cannot be lost during the test.
local function turtle_plus(seed)
  local play = start({ mode = "turtle_plus", seed = seed })
  play:set_modifier("floor", { add = 1 })
  return play
end

test("four layouts follow one another, then the win", function()
  local play, counts = turtle_plus(), {}
  for level = 1, 4 do
    counts[level] = play.bricks_left
    helpers.break_all(play)
    play:wait_for(level < 4 and "level_started" or "game_over", 3)
  end
  expect(counts, { 16, 10, 10, 20 })
  expect(play:outcome(), "won")
end)

test("each rebound is skewed at random, by up to 8 degrees either side of the usual 5", function()
  local play, least, most = turtle_plus(), math.huge, -math.huge
  for _ = 1, 200 do
    helpers.throw(play, 445, 300, 60)
    play:wait_for("wall_hit", 1)
    local skew = helpers.ball(play).angle + 60
    least, most = math.min(least, skew), math.max(most, skew)
  end
  expect({ least, most }, { -2.5, 12.5 }, 0.51)
end)

test("the jump throws the paddle 150 the way that it last moved, and stops at a wall", function()
  local play = turtle_plus()
  for _, axis in ipairs({ -1, 1 }) do
    play:step(1, { axis = axis })
    local before = play:paddle().x
    play:press("turtle_jump")
    expect(play:paddle().x - before, 150 * axis)
  end
  play:press("turtle_jump")
  play:press("turtle_jump")
  expect(play:paddle().x, 410)
end)

test("a key adds a ball from the centre, three times a level", function()
  local play = turtle_plus()
  for _, balls in ipairs({ 2, 3, 4, 4 }) do
    play:press("turtle_add_ball")
    expect(play.balls, balls)
    expect(play:shown().hud["Spare balls"], tostring(4 - balls))
  end
  local added = play:all_balls()[4]
  expect({ added.x, added.y, added.angle }, { 230, 230, 140 }, 6)
  play:skip_level()
  play:step()
  expect({ play.balls, play:shown().hud["Spare balls"] }, { 1, "3" })
end)

test("three bricks in ten drop a pill, of four good kinds and three bad", function()
  local GAMES = 100
  local count, seen = 0, {}
  for seed = 1, GAMES do
    local play = turtle_plus(seed)
    helpers.break_all(play)
    for _, capsule in ipairs(play:capsules()) do
      count = count + 1
      seen[capsule.powerup] = seen[capsule.powerup] or (play:definition(capsule.powerup).bad and "bad" or "good")
    end
  end
  local wanted = {}
  for kind, pills in pairs({ good = GOOD, bad = BAD }) do
    for _, pill in ipairs(pills) do
      wanted[pill] = kind
    end
  end
  expect(seen, wanted)
  expect(count / (16 * GAMES), 0.3, 0.035)
end)

local function paddle_width(play)
  return play:paddle().width
end

local function paddle_speeds(play)
  return { helpers.paddle_speed(play, { axis = 1 }), helpers.paddle_speed(play, { pointer = 460 }) }
end

for _, case in ipairs({
  { pill = "turtle_slow_ball", measure = helpers.ball_speed, usual = 200, changed = 140 },
  { pill = "turtle_fast_ball", measure = helpers.ball_speed, usual = 200, changed = 280 },
  { pill = "turtle_wide", measure = paddle_width, usual = 100, changed = 150 },
  { pill = "turtle_narrow", measure = paddle_width, usual = 100, changed = 60 },
  { pill = "turtle_slow_paddle", measure = paddle_speeds, usual = { 420, 420 }, changed = { 252, 252 } },
}) do
  test(case.pill .. " works for ten seconds", function()
    local play = start({ mode = "turtle_plus", without = { "turtle_pills" } })
    play:set_modifier("floor", { add = 1 })
    helpers.catch(play, case.pill)
    play:wait(9.7)
    expect(case.measure(play), case.changed, 0.1)
    play:wait(0.4)
    expect(case.measure(play), case.usual, 0.1)
  end)
end

test("the skip pill goes straight to the next layout", function()
  local play = turtle_plus()
  helpers.catch(play, "turtle_skip")
  expect({ play.level, play.level_id, play.balls }, { 2, "base:turtle/chequers", 1 })
end)

for name, input in pairs({ keys = { axis = 1 }, mouse = { pointer = 470 } }) do
  test("the exit pill opens the right wall, and the paddle leaves through it by " .. name, function()
    local play = start({ mode = "turtle_plus", without = { "turtle_pills" } })
    play:set_modifier("floor", { add = 1 })
    play:wait(1, input)
    expect({ play:paddle().x, play.level }, { 410, 1 })

    helpers.catch(play, "turtle_exit")
    helpers.catch(play, "turtle_exit")
    expect(#play:all_actors("turtle_exit_sign"), 1)
    play:wait_for("level_cleared", 1, input)
    expect({ play.score, play.bricks_left }, { 200, 16 })

    play:wait_for("level_started", 3, input)
    play:wait(1, input)
    expect({ play:paddle().x, play.level, play.score, #play:all_actors() }, { 410, 2, 200, 0 })
  end)
end
