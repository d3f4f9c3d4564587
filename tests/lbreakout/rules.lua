local helpers = require("lbreakout._helpers")

local WALL = { "dddddddddddddd" }
local SEALED = { "dE", "EE" }
local WARP = "lb_warp"

-- Each entry is a brick's points, the lives and their limit, the paddle's width and its range, and the ball's range
-- of speeds.
local DIFFICULTIES = {
  kids = { 50, 9, 12, 180, 108, 324, 100, 200 },
  very_easy = { 50, 6, 9, 108, 72, 216, 150, 300 },
  easy = { 80, 6, 9, 72, 36, 180, 240, 400 },
  medium = { 100, 5, 7, 54, 36, 144, 270, 430 },
  hard = { 130, 4, 5, 54, 36, 108, 300, 450 },
}

for difficulty, figures in pairs(DIFFICULTIES) do
  test(difficulty .. " has the original's figures", function()
    local play = helpers.start({ "d.F.d" }, { difficulty = difficulty })
    local function after_many(powerup, stat)
      for _ = 1, 15 do
        helpers.grant(play, powerup)
      end
      return stat and play:stat(stat) or play.lives
    end
    helpers.break_at(play, 1, 1)
    expect({
      play.score, play.lives, after_many("lb_life"),
      play:stat("paddle_width"), after_many("lb_narrower", "paddle_width"), after_many("lb_wider", "paddle_width"),
      play:stat("ball_speed"), after_many("lb_fast", "ball_speed"),
    }, figures)
    helpers.grant(play, "lb_points_1000")
    helpers.break_at(play, 3, 1)
    expect(play.score, 11 * figures[1] + 100) -- The difficulty does not scale a grown brick's points.
  end)
end

test("on Kids nothing harmful falls, and bonuses and a first recovery take four times as long", function()
  local play = helpers.start({ "ddx" }, { bonus = { "-+" }, difficulty = "kids" })
  helpers.break_at(play, 1, 1)
  helpers.break_at(play, 2, 1)
  expect(helpers.falling(play), { "lb_wider" })
  helpers.grant(play, "lb_energy", "lb_energy")
  expect(play:effects()[1].time_left, 40, 0.05)
  play:wait(15.8)
  expect(play:brick_at(3, 1).hits_left, 1)
  play:wait(4.4)
  expect(play:brick_at(3, 1).hits_left, 3)
end)

test("the ball climbs to the highest speed in two minutes of play", function()
  local play = helpers.start({ "d.d.E", "EEEEE" })
  play:wait(5)
  expect(play:stat("ball_speed"), 270)
  helpers.rally(play)
  play:wait(60, { launch = true })
  expect(play:stat("ball_speed"), 350, 3)
  helpers.break_at(play, 1, 1)
  play:wait(70, { launch = true })
  expect(play:stat("ball_speed"), 430)
  helpers.grant(play, "lb_slow")
  expect(play:stat("ball_speed"), 270)
end)

test("a lost life keeps the damage, and resets effects, bonuses, width and speed", function()
  local play = helpers.start({ "cEd", "EEE" })
  play:damage_brick(play:brick_at(1, 1).id)
  helpers.grant(play, "lb_wider", "lb_darkness")
  play:drop("lb_life", 30, 60)
  play:wait(1.5, { launch = true })
  play:lose_life()
  play:wait_for("ball_served")
  expect({ play.lives, play:effects(), play:capsules(), play:brick_at(1, 1).hits_left }, { 4, {}, {}, 2 })
  expect({ play:stat("paddle_width"), play:stat("ball_speed") }, { 54, 270 })
end)

test("a level with no required brick is cleared at once, at no cost", function()
  local play = helpers.start({ "E#@" })
  play:step(2)
  expect({ #play:events("level_cleared"), play.lives }, { 1, 5 })
end)

test("the warp opens with fewer than a fifth left, not counting grown bricks", function()
  local play = helpers.start({ "ddddddddddddd!" })
  expect(play:shown().hud.Warp, "13 to go")
  for column = 14, 3, -1 do
    helpers.break_at(play, column, 1)
  end
  helpers.break_at(play, 14, 2)
  play:press(WARP)
  play:wait(2)
  expect({ play:shown().hud.Warp, play:outcome() or "playing" }, { "1 to go", "playing" })
  helpers.break_at(play, 2, 1)
  expect(play:shown().hud.Warp, "Press W")
  play:press(WARP)
  play:wait(2)
  expect({ play:outcome(), play:events("level_cleared") }, { "won", {} })
end)

test("a ball that is shut in returns to the paddle after ten seconds, even if it chips at moss", function()
  for _, lid in ipairs({ "E", "z" }) do
    local play = helpers.start({ "E" .. lid .. "E.d", "E.E", "EEE" })
    local ball = play:all_balls()[1].id
    play:step(1, { launch = true })
    play:set_ball(ball, { x = 60, y = 30, angle = 40, damage = 0 })
    play:wait(9.9)
    expect(play:ball(ball).held, false)
    play:wait(0.7)
    expect(play:ball(ball).held, true)
  end
end)

test("a ball that bounces straight up and down is nudged out of it", function()
  local play = helpers.start(SEALED)
  play:step(1, { launch = true })
  play:set_ball(play:all_balls()[1].id, { angle = 0 })
  play:wait(4.9)
  expect(play:all_balls()[1].x, 280)
  play:wait(3)
  assert(math.abs(play:all_balls()[1].x - 280) > 2)
end)

test("after thirty seconds of play with nothing destroyed, a rescue opens the metal", function()
  local play = helpers.start({ "....#d#", "....###" })
  play:wait(40)
  expect(helpers.falling(play), {})
  play:bot(29)
  expect(helpers.falling(play), {})
  play:bot(60)
  expect(play:events("collected")[1].powerup, "base:lb_rescue")
  expect(#play:events("level_cleared"), 1)
end)

test("a level that cannot be finished offers the warp, as an action and as a capsule", function()
  for _, by_key in ipairs({ true, false }) do
    local play = helpers.start(SEALED)
    play:bot(98)
    play:press(WARP)
    expect(play:shown().hud.Warp, nil)
    play:bot(2.5)
    expect(helpers.falling(play), { "lb_warp_capsule" })
    if by_key then
      play:remove(play:capsules()[1].id)
      play:press(WARP)
    end
    play:bot(by_key and 2 or 30)
    expect({ play:outcome(), play:events("level_cleared") }, { "won", {} })
  end
end)

test("hits on a brick that heals do not put off the ways out", function()
  local play = helpers.start({ "zE", "EE" })
  helpers.rally(play)
  for _ = 1, 22 do
    play:damage_brick(play:brick_at(1, 1).id)
    play:wait(5, { launch = true })
    if play:outcome() then
      break
    end
  end
  expect(play:outcome(), "won")
end)

test("a level is named as it starts, and has a world's music", function()
  local shown = start({ mode = "lbreakout", level = 2 }):shown()
  expect({ shown.banners, shown.music }, { { "The Vault" }, "base:foundry" })
  expect(helpers.start(WALL):shown().music, "base:shallows")
end)

test("the expert bot clears the mode's own four levels", function()
  local play = start({ mode = "lbreakout" })
  play:bot(900)
  expect({ play:outcome(), #play:events("level_cleared") }, { "won", 4 })
end)
