local helpers = require("classics._helpers")

local COLORS = { "#d07277", "#dfa067", "#e5c07b", "#a1c181", "#6eb4bf", "#74ade8" }

local function combo(level)
  return start({ mode = "combo", level = level })
end

---@return table event
local function break_at(play, column, row)
  play:break_brick(play:brick_at(column, row).id)
  return helpers.last(play, "brick_broken")
end

test("the field is 640 by 480 on a flat #101216", function()
  local play = combo()
  local mode = play:definition("combo")
  expect({ play.width, play.height, mode.background, mode.backdrop }, { 640, 480, "#101216", "base:flat" })
end)

test("there are three lives, shown as hearts", function()
  local play = combo()
  expect(play:shown().look.life_icon, "♥")
  for lives = 3, 1, -1 do
    expect({ play.lives, play:outcome() }, { lives })
    helpers.miss(play)
    play:wait(1)
  end
  expect(play:outcome(), "lost")
end)

test("three levels are announced, then comes the win, with Enter to play again", function()
  local play = combo()
  play:bot(900)
  expect(play:outcome(), "won")
  expect(play:shown().banners, { "Level 1", "Level 2", "Level 3" })
  expect(play:shown().ending, {}) -- An empty ending means that the engine's default is shown.
end)

test("the best score is shown, and follows the score once that passes it", function()
  local play = start({ mode = "combo", best = 100 })
  expect(play:shown().hud.Best, "100")
  for column, best in ipairs({ "100", "180" }) do
    break_at(play, column, 1)
    play:step()
    expect(play:shown().hud.Best, best)
  end
  expect(start({ mode = "combo", best = 1020003 }):shown().hud.Best, "1,020,003")
end)

test("the paddle is 96 by 12 at y = 440, and moves at 520 by keys or follows the mouse", function()
  local play = combo()
  expect(play:paddle(), { x = 320, y = 440, width = 96, height = 12 })
  expect(helpers.paddle_speed(play, { axis = -1 }), -520, 0.1)
  expect(helpers.paddle_speed(play, { axis = 1 }), 520, 0.1)
  play:step(2, { pointer = 100 })
  expect(play:paddle().x, 100)
end)

test("a ball of radius 7 rides the paddle until it is launched", function()
  local play = combo()
  play:wait(3, { pointer = 200 })
  local ball = helpers.ball(play)
  expect({ ball.radius, ball.held, ball.x, ball.y }, { 7, true, 200, 433 }, 0.1)
  play:step(12, { launch = true })
  assert(helpers.ball(play).y < 410)
end)

test("a ball leaves within 30 degrees of straight up", function()
  local least, most = 0, 0
  for seed = 1, 100 do
    local play = start({ mode = "combo", seed = seed })
    play:step(2, { launch = true })
    local angle = helpers.ball(play).angle
    least, most = math.min(least, angle), math.max(most, angle)
  end
  expect({ least, most }, { -28.5, 28.5 }, 1.5)
end)

test("the angle off the paddle is 60 degrees times the offset", function()
  for _, offset in ipairs({ -1, -0.5, 0, 0.25, 1 }) do
    local play = combo()
    helpers.bounce(play, offset)
    expect(helpers.ball(play).angle, 60 * offset, 0.01)
  end
end)

for level = 1, 3 do
  test(("on level %d each new ball flies at 330 + 30 × level, and gains 4 a brick"):format(level), function()
    local play = combo(level)
    expect(helpers.ball_speed(play), 330 + 30 * level, 0.1)
    break_at(play, 1, 6)
    break_at(play, 2, 6)
    helpers.bounce(play, 0)
    expect(helpers.ball_speed(play), 338 + 30 * level, 0.1)
    helpers.miss(play)
    play:wait_for("ball_served", 2)
    expect(helpers.ball_speed(play), 330 + 30 * level, 0.1)
  end)

  test(("level %d has 10 by 6 bricks of 58 by 20, with %d plated rows"):format(level, level - 1), function()
    local play = combo(level)
    expect(#play:all_bricks(), 60)
    for row, color in ipairs(COLORS) do
      for column = 1, 10 do
        local brick, plated = play:brick_at(column, row), row < level
        local left, top = 12 + 62 * (column - 1), 56 + 24 * (row - 1) -- 12 is left over at each side
        expect(helpers.box(brick), { left = left, top = top, width = 58, height = 20 })
        expect({ brick.color, brick.hits_left }, { color, plated and 2 or 1 })
        expect(play:definition(brick.kind).style, plated and "plated" or "flat")
      end
    end
  end)
end

test("the speed stops at 640, and the next level starts afresh", function()
  local play = combo(3)
  for index, brick in ipairs(play:all_bricks()) do
    if index < 60 then
      play:break_brick(brick.id)
      expect(play:stat("ball_speed"), math.min(420 + 4 * index, 640))
    end
  end
  expect(helpers.ball_speed(play), 640, 0.1)

  play = combo(1)
  helpers.break_all(play)
  play:wait_for("level_started", 3)
  expect(helpers.ball_speed(play), 390, 0.1)
end)

test("rows are worth 60 down to 10, plated or not", function()
  local play = combo(3)
  for row, worth in ipairs({ 60, 50, 40, 30, 20, 10 }) do
    local before = play.score
    break_at(play, 1, row)
    expect(play.score - before, worth)
    helpers.bounce(play, 0)
  end
end)

test("a brick scores its worth times the combo, shakes by 2 + min(combo, 6), and drops nothing", function()
  local play = combo()
  for length = 1, 10 do
    local before = play.score
    local event = break_at(play, length, 4)
    expect({ play.score - before, event.shake }, { 30 * length, 2 + math.min(length, 6) })
    expect(play:shown().hud.Combo, length >= 2 and "×" .. length or nil)
  end
  expect(play:capsules(), {})
end)

test("the paddle and a serve end the combo, but a wall does not", function()
  local play = combo()
  break_at(play, 1, 6)
  helpers.throw(play, 20, 300, -60)
  play:wait_for("wall_hit", 1)
  expect(break_at(play, 2, 6).points, 20)

  helpers.bounce(play, 0)
  expect(play:shown().hud.Combo, nil)
  expect(break_at(play, 3, 6).points, 10)
  expect(break_at(play, 4, 6).points, 20)

  helpers.miss(play)
  play:wait_for("ball_served", 2)
  expect(play:shown().hud.Combo, nil)
  expect(break_at(play, 5, 6).points, 10)
end)

test("a dent throws 8 sparks, and adds nothing to the score, the combo or the speed", function()
  local play = combo(2)
  helpers.throw(play, 41, 30, 180)
  local event = play:wait_for("brick_hit", 1)
  expect({ event.hits_left, event.sparks, event.shake }, { 1, 8, 0 })
  expect({ play.score, helpers.ball_speed(play) }, { 0, 390 }, 0.1)
  expect(break_at(play, 1, 6).points, 10)
end)

test("a broken brick throws 22 sparks, the paddle 6, and a lost life 40 with a shake of 14", function()
  local play = combo()
  helpers.throw(play, 41, 230, 0)
  expect(play:wait_for("brick_broken", 1).sparks, 22)
  expect(helpers.bounce(play, 0).sparks, 6)
  local lost = helpers.miss(play)
  expect({ lost.sparks + helpers.last(play, "ball_lost").sparks, lost.shake }, { 40, 14 })
end)

for kind, hits in pairs({ combo_brick = 1, combo_plate = 2 }) do
  test(("%s falls to hit %d of a ball, for its row's worth"):format(kind, hits), function()
    local play = start({ mode = "combo", layout = { bricks = "x.x", legend = { x = kind } } })
    local brick = play:brick_at(1, 1)
    for left = hits - 1, 0, -1 do
      expect({ play:exists(brick.id), play.score }, { true, 0 })
      helpers.throw(play, brick.x, brick.y + 60, 0)
      expect(play:wait_for("brick_hit", 1).hits_left, left)
    end
    expect({ play:exists(brick.id), play.score }, { false, 60 })
  end)
end
