local board = require("storm._board")

local function launched()
  local play = board()
  play:step(1, { launch = true })
  return play
end

local function grant(play, powerup)
  play:grant(powerup)
  play:step()
end

test("storm_double and storm_triple multiply every ball, in the board's colours", function()
  local play = launched()
  grant(play, "storm_double")
  expect(play.balls, 2)
  grant(play, "storm_triple")
  expect(play.balls, 6)
  expect(play:all_balls()[6].color, "#ff4820")
end)

test("a split with no ball in flight throws some from the paddle", function()
  local play = board()
  grant(play, "storm_double")
  expect(play.balls, 9)
end)

test("storm_starburst makes rings of the six oldest balls", function()
  local play = launched()
  grant(play, "storm_starburst")
  expect(play.balls, 60)
  grant(play, "storm_starburst")
  expect(play.balls, 60 + 6 * 59)
end)

test("storm_spray throws balls at the nearest gate for two seconds", function()
  local play = board()
  play:move_paddle(100)
  grant(play, "storm_spray")
  play:wait(0.1)
  expect(play:all_balls()[2].angle, 30, 10)
  play:wait(2.1)
  expect(play.balls, 200, 6)
  expect(#play:effects("storm_spray"), 0)
end)

test("no Storm capsule passes the most balls", function()
  local play = launched()
  play:set_modifier("max_balls", { add = 20 - play:stat("max_balls") })
  for _, powerup in ipairs({ "storm_starburst", "storm_triple", "storm_spray" }) do
    grant(play, powerup)
    play:step(8)
    expect(play.balls, 20)
  end
end)

test("storm_floor returns balls for a while", function()
  local play = board()
  grant(play, "storm_floor")
  local ball = play:spawn_ball({ x = 50, y = 650, angle = 180 })
  play:wait(1)
  assert(play:exists(ball))
  play:wait_for("expired", 7)
  play:step()
  expect({ play:stat("floor"), #play:all_actors() }, { 0, 0 })
end)

test("storm_wide doubles the paddle", function()
  local play = board()
  local before = play:stat("paddle_width")
  grant(play, "storm_wide")
  expect(play:stat("paddle_width"), 2 * before)
end)

test("storm_fissure cuts through storm_tile, and spares storm_wall", function()
  local tiles, walls = ("t"):rep(240), ("#"):rep(240)
  local legend = { t = "storm_tile", ["#"] = "storm_wall" }
  local play = start({ mode = "storm", layout = { bricks = { tiles, walls }, cell = { 4, 4 }, legend = legend } })
  grant(play, "storm_fissure")
  assert(play.bricks_left < 240 and play.bricks_left > 225, play.bricks_left)
  expect(#play:all_bricks("storm_wall"), 240)
end)

test("the Storm's capsules share no glyph or name with each other or with a run's", function()
  local owners = {}
  for _, play in ipairs({ board(), start({ mode = "gauntlet" }) }) do
    for _, powerup in ipairs(play:all_powerups()) do
      local definition = play:definition(powerup.id)
      for _, mark in ipairs({ definition.glyph, definition.name }) do
        assert(not owners[mark], ("%s and %s"):format(powerup.id, owners[mark]))
        owners[mark] = powerup.id
      end
    end
  end
end)
