local helpers = require("coop._helpers")

local each, WALL = helpers.each, helpers.WALL
local MODES = { "campaign", "gauntlet" }

test("each paddle keeps to its half, however wide it is", function()
  for _, mode in ipairs(MODES) do
    local play = start({ mode = mode, seats = 2 })
    play:grant("wide", 2)
    play:wait(1, { seats = { { pointer = 800 }, { axis = -1 } } })
    local left, right = play:paddle(1), play:paddle(2)
    expect({ left.x + left.width / 2, right.x - right.width / 2 }, { 400, 400 })
    assert(right.width > left.width and left.width < start({ mode = mode }):paddle().width)
  end
end)

test("a lone player has the whole floor, and the daily run is for one", function()
  local play = start()
  play:wait(0.1, { pointer = 700 })
  expect(play:paddle().x, 700)
  expect(play:shown().hud.Teamwork, nil)
  assert(not pcall(start, { mode = "daily", seats = 2 }))
end)

test("either player alone can return a ball that lands where the halves meet", function()
  for seat, pointers in ipairs({ { 800, 800 }, { 0, 0 } }) do
    for slant = -60, 60, 20 do
      local play = helpers.arena()
      play:step(10, { seats = { { pointer = pointers[1] }, { pointer = pointers[2] } } })
      play:spawn_ball({ x = 400 + 49 * math.tan(math.rad(slant)), y = 500, angle = 180 + slant })
      expect(play:wait_for("paddle_hit", 1).seat, seat)
    end
  end
end)

test("the players take turns to serve a level's one ball, and share their lives", function()
  local play = start({ seats = 2, settings = { difficulty = "easy" } })
  expect({ play.balls, play:all_balls()[1].seat, play.lives }, { 1, 1, 5 })
  play:clear_level()
  play:wait_for("level_started")
  expect({ play.balls, play:all_balls()[1].seat }, { 1, 2 })
  play:grant("wide", 1)
  play:grant("laser", 2)
  play:lose_life(2)
  play:wait_for("ball_served")
  expect({ play:seats()[1].lives, play:seats()[2].lives, #play:effects(nil, "all") }, { 4, 4, 0 })
end)

test("the ball has one pace for both, and the difficulty is the same for both", function()
  for _, mode in ipairs(MODES) do
    local play, alone = start({ mode = mode, seats = 2, settings = { difficulty = "hard" } }), start({ mode = mode })
    play:remove(helpers.bounce(play, 2))
    local at_first = alone:stat("ball_speed")
    alone:remove(helpers.bounce(alone, 1))
    assert(alone:stat("ball_speed") > at_first)
    expect(play:stat("ball_speed", 1), alone:stat("ball_speed") * 1.2)
    expect(play:stat("ball_speed", 2), play:stat("ball_speed", 1))
    expect(play:paddle(2).width, play:paddle(1).width)
  end
end)

test("each player's points add up to the team's, which earn the star", function()
  local play = start({ seats = 2, layout = { bricks = "111", data = { goal = 35 } }, without = { "drops" } })
  helpers.break_bricks(play, 1, 1)
  helpers.break_bricks(play, 2, 1)
  helpers.break_bricks(play, 2, 1)
  expect(play:shown().medals, { "base:flawless", "base:star" })
  local own = each(function(seat)
    return play:seats()[seat].own_score
  end)
  expect({ own[1], own[2], play.score }, { 10 + 400, 30 + 400, 840 })
end)

test("a pair has less time for Swift, and fewer capsules", function()
  local play = start({ seats = 2, layout = { bricks = "1", data = { par = 50 } } })
  expect(play:shown().hud["Swift medal"], "0:00 / 0:40")
  expect(play:stat("drop_chance", 2), 0.08)
end)

test("passes raise the worth of breaks for both, until a player returns their own ball", function()
  local play = helpers.arena(WALL)
  local ball = helpers.bounce(play, 1)
  for pass = 1, 7 do
    helpers.bounce(play, pass % 2 + 1, ball)
    expect(play:shown().hud.Teamwork, ("+%d%%"):format(10 * math.min(pass, 5)))
  end
  expect({ #play:events("pass"), play.score }, { 7, 0 })
  helpers.break_bricks(play, 1, 1)
  expect(play.score, 15)
  helpers.bounce(play, 2, ball)
  expect({ play:shown().hud.Teamwork, play:stat("score_factor", 1) }, { "+0%", 1 })
end)

test("a player's return does not end the combo of the partner's ball", function()
  local play = helpers.arena(WALL)
  helpers.break_bricks(play, 1, 3)
  play:remove(helpers.bounce(play, 2))
  expect(play:shown().hud.Combo, "×1")
  helpers.break_bricks(play, 1, 1)
  expect(play:shown().hud.Combo, "×4")
end)

test("a capsule for the ball goes to both players, and one for the paddle to its catcher", function()
  for powerup, counts in pairs({ slow = { 1, 1 }, fast = { 1, 1 }, wide = { 0, 1 }, laser = { 0, 1 } }) do
    local play = helpers.arena()
    helpers.catch(play, 2, powerup)
    expect(each(function(seat)
      return #play:effects(powerup, seat)
    end), counts)
  end
end)

test("a shield returns the partner's ball, and two shields return two", function()
  local play = helpers.arena()
  play:set_modifier("floor", nil)
  play:grant("shield", 2)
  play:grant("shield", 1)
  for left = 1, 0, -1 do
    local ball = play:spawn_ball({ x = 40, y = 560, angle = 180, seat = 1 })
    play:wait_for("wall_hit", 1)
    play:remove(ball)
    expect({ #play:effects("shield", "all"), #play:all_actors("shield_barrier") }, { left, left })
  end
end)

test("the exit opens in the wall that is further from both paddles", function()
  for door, pointers in pairs({ [10] = { 300, 700 }, [790] = { 100, 500 } }) do
    local play = helpers.arena()
    play:step(10, { seats = { { pointer = pointers[1] }, { pointer = pointers[2] } } })
    play:grant("level_exit", 2)
    play:step()
    expect(play:all_actors("exit_door")[1].x, door)
    play:wait_for("level_cleared", 1, { seats = { { pointer = door }, { pointer = door } } })
  end
end)

test("a magnet leaves alone a ball that the partner is under, but fetches the partner's capsules", function()
  local play = helpers.arena()
  play:grant("magnet", 1)
  play:drop("wide", 700, 100, 2)
  play:spawn_ball({ x = 600, y = 300, angle = 180 })
  expect(play:wait_for("paddle_hit", 1).x, 600)
  assert(play:capsules()[1].x < 600)
end)

test("Overcharge comes to both players", function()
  local play = helpers.arena(("1"):rep(16), nil, { finale = true })
  helpers.break_bricks(play, 2, 11)
  expect(#play:effects("overcharge", "all"), 2)
end)

test("a stalled ball goes back to the player who hit it last", function()
  local play = helpers.arena(nil, nil, { stalls = true })
  play:serve(2)
  play:step()
  local ball = play:all_balls()[1].id
  play:set_ball(ball, { held = false, x = 100, y = 300, speed = 0 })
  play:wait(13)
  expect({ play:ball(ball).held, play:ball(ball).x }, { true, 600 })
end)

test("two bots both return balls and score, and lose soon if one of them stands still", function()
  for _, mode in ipairs(MODES) do
    local play, returns = start({ mode = mode, seats = 2 }), { 0, 0 }
    play:bot(60)
    for _, hit in ipairs(play:events("paddle_hit")) do
      returns[hit.seat] = returns[hit.seat] + 1
    end
    assert(math.min(returns[1], returns[2]) > (returns[1] + returns[2]) / 4 and play:outcome() == nil)
    assert(play:seats()[1].own_score > 0 and play:seats()[2].own_score > 0)
    play = start({ mode = mode, seats = 2 })
    play:wait_for("game_over", 90, { seats = { { bot = "expert" }, { bot = "idle" } } })
  end
end)
