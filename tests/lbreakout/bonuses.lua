local helpers = require("lbreakout._helpers")

local WALL = { "dddddddddddddd" }

--- Breaks a brick above the paddle that hides the bonus with this symbol, and waits until the paddle catches it.
---@param symbol string
---@return Play
---@return table collected the event
local function catch(symbol)
  local play = helpers.start(WALL, { bonus = { "......" .. symbol } })
  helpers.break_at(play, 7, 1)
  return play, play:wait_for("collected", 9)
end

for symbol, points in pairs({ [0] = 200, 500, 1000, 2000, 5000, 10000 }) do
  test(("`%d` scores %d"):format(symbol, points), function()
    expect(catch(tostring(symbol)).score, 100 + points)
  end)
end

local TIMED = { -- Each entry is the duration in seconds, whether it is harmful, and optionally a stat and its value.
  g = { 20, false },
  s = { 20, false, "ball_sticky", 1 },
  m = { 5, false, "ball_pierce", 1 },
  ["*"] = { 10, false },
  W = { 10, true, "dud_chance", 0.4 },
  w = { 10, false, "floor", 1 },
  p = { 5, false },
  ["<"] = { 20, false, "ball_speed", 270 },
  [">"] = { 20, true, "ball_speed", 430 },
  f = { 1, true, "pointer_speed", 0 },
  d = { 20, true, "darkness", 1 },
  c = { 10, true },
  ["~"] = { 20, true },
  ["}"] = { 20, false },
  ["{"] = { 20, true },
}

for symbol, bonus in pairs(TIMED) do
  test(("`%s` lasts %d seconds, and a second one adds its time unless it freezes"):format(symbol, bonus[1]), function()
    local play, collected = catch(symbol)
    local effect = play:effects()[1]
    expect({ effect.time_left, effect.bad }, { bonus[1], bonus[2] }, 0.02)
    if bonus[3] then
      expect(play:stat(bonus[3]), bonus[4])
    end
    helpers.grant(play, collected.powerup)
    expect(play:effects()[1].time_left, symbol == "f" and 1 or 2 * bonus[1], 0.03)
  end)
end

test("a bonus falls at 50 units a second", function()
  local play = helpers.start(WALL, { bonus = { "l" } })
  helpers.break_at(play, 1, 1)
  play:wait(2)
  expect(play:capsules()[1].y, 110, 1)
end)

test("every capsule has a glyph of its own", function()
  local play, seen = helpers.start(WALL), {}
  for _, powerup in ipairs(play:all_powerups()) do
    local glyph = play:definition(powerup.id).glyph
    assert(not seen[glyph], glyph)
    seen[glyph] = true
  end
end)

test("`+`, `-`, `l` and `b` act once", function()
  expect(catch("+"):stat("paddle_width"), 72)
  expect(catch("-"):stat("paddle_width"), 36)
  expect(catch("l").lives, 6)
  local play, caught = catch("b")
  expect({ play.balls, caught.powerup }, { 2, "base:lb_ball" })
end)

test("the newest of a group cancels the others", function()
  local play = helpers.start(WALL)
  helpers.grant(play, "lb_energy", "lb_weak", "lb_explosive_balls")
  helpers.grant(play, "lb_slow", "lb_fast", "lb_bad_magnet", "lb_good_magnet")
  local running = {}
  for index, effect in ipairs(play:effects()) do
    running[index] = effect.powerup
  end
  expect(running, { "base:lb_explosive_balls", "base:lb_fast", "base:lb_good_magnet" })
end)

test("in a gold shower, a brick with no bonus drops 1000 points", function()
  local play = helpers.start(WALL, { bonus = { "l" } })
  helpers.grant(play, "lb_gold_shower")
  helpers.break_at(play, 1, 1)
  helpers.break_at(play, 2, 1)
  expect(helpers.falling(play), { "lb_life", "lb_points_1000" })
end)

test("a sticky paddle lets go when its time runs out, but not of a new serve", function()
  local play = helpers.start(WALL)
  helpers.grant(play, "lb_sticky")
  local ball = play:spawn_ball({ x = 290, y = 400, angle = 180 })
  play:wait(19.5)
  expect(play:ball(ball).held, true)
  play:wait(0.6)
  expect({ play:ball(ball).held, play:all_balls()[1].held }, { false, true })
end)

test("an explosive ball destroys at once, and the brick explodes in place of growing", function()
  local play = helpers.start({ "cv..d!...d" })
  helpers.grant(play, "lb_explosive_balls")
  helpers.strike(play, 1, 1)
  helpers.strike(play, 6, 1)
  play:wait(0.5)
  expect(play.bricks_left, 1)
end)

test("the gun fires every 150 ms, and a shot is one hit", function()
  local play = helpers.start({ "......c......d" })
  play:move_paddle(260)
  helpers.grant(play, "lb_gun")
  play:wait(0.62)
  expect(#play:all_shots(), 4)
  expect(play:wait_for("brick_hit").hits_left, 2)
end)

test("a frozen paddle ignores the pointer and the keys", function()
  local play = helpers.start(WALL)
  helpers.grant(play, "lb_frozen")
  play:wait(0.4, { pointer = 50 })
  play:wait(0.4, { axis = 1 })
  expect(play:paddle().x, 280)
end)

test("chaos scatters rebounds from bricks, while the paddle still aims", function()
  local play = helpers.start({ "....E...d" })
  helpers.grant(play, "lb_chaos")
  assert(math.abs(helpers.strike(play, 5, 1).angle - helpers.strike(play, 5, 1).angle) > 1)
  local ball = play:spawn_ball({ x = 280, y = 400, angle = 180 })
  play:wait_for("paddle_hit")
  expect(play:ball(ball).angle, 0)
end)

test("a ghost paddle is solid only until 200 ms after it has moved", function()
  local play = helpers.start(WALL)
  helpers.grant(play, "lb_ghost")
  play:wait(0.3)
  expect(play:stat("paddle_solid"), 0)
  play:wait(0.15, { pointer = 200 })
  expect(play:stat("paddle_solid"), 1)
  play:spawn_ball({ x = 200, y = 360, angle = 180 })
  play:wait_for("ball_lost", 1)
  play:wait(20)
  expect(play:stat("paddle_solid"), 1)
end)

for magnet, drawn in pairs({ lb_good_magnet = "base:lb_life", lb_bad_magnet = "base:lb_fast" }) do
  test(magnet .. " draws its own kind, and never `!`, `&` or `?`", function()
    local play = helpers.start(WALL)
    for _, powerup in ipairs({ "lb_life", "lb_fast", "lb_time_up", "lb_more_time", "lb_random" }) do
      play:drop(powerup, 100, 100)
    end
    helpers.grant(play, magnet)
    play:wait(3)
    for _, capsule in ipairs(play:capsules()) do
      expect(capsule.x, capsule.powerup == drawn and 280 or 100, 2)
    end
  end)
end

test("`&` adds seven seconds to every timer, and `!` ends them all", function()
  for symbol, left in pairs({ ["&"] = { 19, 19 }, ["!"] = {} }) do
    local play = helpers.start(WALL, { bonus = { "......" .. symbol } })
    helpers.break_at(play, 7, 1)
    helpers.grant(play, "lb_sticky", "lb_darkness")
    play:wait_for("collected")
    local times = {}
    for index, effect in ipairs(play:effects()) do
      times[index] = effect.time_left
    end
    expect(times, left, 0.2)
  end
end)

test("`j` takes all that falls: the helpful twice, and the rest not at all", function()
  local play = helpers.start(WALL, { bonus = { "......j" } })
  helpers.break_at(play, 7, 1)
  play:wait(4)
  for _, powerup in ipairs({ "lb_points_500", "lb_life", "lb_narrower", "lb_random", "lb_joker" }) do
    play:drop(powerup, 50, 50)
  end
  play:wait_for("collected")
  expect({ play.score, play.lives, play:stat("paddle_width"), helpers.falling(play) }, { 1100, 7, 54, {} })
  expect(#play:events("collected"), 5)
end)

test("`?` draws any other bonus, and the joker as nothing", function()
  local play, seen, count = catch("?"), {}, 0
  for _ = 1, 300 do
    play:grant("lb_random")
    play:grant("lb_time_up")
    play:step()
    for _, ball in ipairs(play:all_balls()) do
      play:set_ball(ball.id, { held = true })
    end
  end
  for _, event in ipairs(play:events("collected")) do
    count, seen[event.powerup] = count + (seen[event.powerup] and 0 or 1), true
  end
  expect({ count, seen["base:lb_joker"] or false }, { 28, false })
end)

test("a bonus that is ended in the tick of its catch leaves nothing running", function()
  local play = helpers.start(WALL)
  for _, powerup in ipairs({ "lb_time_up", "lb_gun", "lb_ghost", "lb_good_magnet", "lb_floor" }) do
    play:drop(powerup, 280, 420)
  end
  play:drop("lb_life", 100, 100)
  play:wait(0.5)
  expect({ play:effects(), play:all_shots(), play:all_actors(), play:capsules()[1].x }, { {}, {}, {}, 100 })
  expect(play:stat("paddle_solid"), 1)
end)
