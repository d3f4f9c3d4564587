local arena = require("duel._arena")

--- Starts a round for three, in which the second seat has just got a power-up.
---@param powerup string
---@return Play
local function with(powerup)
  local play = arena.start(3)
  play:grant(powerup, 2)
  play:step()
  return play
end

--- Each seat's value of a stat, as a share of the mode's.
---@param play Play
---@param stat string
---@return number[]
local function shares(play, stat)
  local base = play:definition("duel").stats[stat]
  return { play:stat(stat, 1) / base, play:stat(stat, 2) / base, play:stat(stat, 3) / base }
end

test("a star sends a capsule to the seat that hit it", function()
  for seat = 1, 4 do
    local play = arena.start(4)
    play:spawn_ball({ x = 480, y = 320, angle = 180, seat = seat })
    expect(play:wait_for("brick_broken", 1).kind, "base:duel_prize")
    play:remove(play:all_balls()[1].id)
    local caught = play:wait_for("collected", 3)
    expect({ caught.seat, caught.caught }, { seat, true })
  end
end)

test("stars and panes grow back again and again, and walls do not", function()
  local play = arena.start(2)
  for _ = 1, 2 do
    for _, brick in ipairs(play:all_bricks()) do
      play:break_brick(brick.id)
    end
    play:wait(9.1)
    expect({ #play:all_bricks(), play:all_bricks("duel_glass")[1].y }, { 2, 420 })
  end
end)

test("Shrink narrows only the rivals' paddles", function()
  expect(shares(with("duel_shrink"), "paddle_width"), { 0.65, 1, 0.65 })
end)

test("Freeze slows only the rivals' paddles, for keys and pointer alike, and wears off", function()
  local play = with("duel_freeze")
  expect(#play:effects("duel_frozen", "all"), 2)
  expect(shares(play, "paddle_speed"), { 0.5, 1, 0.5 })
  expect(play:stat("pointer_speed", 1), play:stat("paddle_speed", 1), 25)
  play:wait(5)
  expect(shares(play, "pointer_speed"), { 1, 1, 1 })
end)

test("Smash speeds up only its seat's balls", function()
  expect(shares(with("duel_smash"), "ball_speed"), { 1, 1.35, 1 })
end)

test("Quake breaks the rivals' walls, and Mend fills only the gaps in its own", function()
  local play = with("duel_quake")
  expect(arena.walls(play), { 1, 4, 1 })
  play:grant("duel_mend", 3)
  play:step()
  expect(arena.walls(play), { 1, 4, 4 })
  play:grant("duel_quake", 1)
  play:step()
  expect(arena.walls(play), { 1, 1, 1 })
end)

test("Volley fires three balls away from its paddle, which do not last", function()
  local play = with("duel_volley")
  play:set_modifier("floor", { add = 1 }, "level", "all")
  local balls = play:all_balls(nil, 2)
  expect({ #balls, balls[2].angle }, { 3, -90 })
  play:wait(4.1)
  expect(play:exists(balls[1].id) or play:exists(balls[2].id) or play:exists(balls[3].id), false)
end)

test("an attack leaves a seat that is out alone", function()
  local play = arena.start(3)
  arena.knock_out(play, 1)
  play:grant("duel_shrink", 2)
  play:step()
  expect({ #play:effects(nil, 1), #play:effects("narrow", 3) }, { 0, 1 })
end)

test("a Shield saves one goal", function()
  local play = with("shield")
  play:spawn_ball({ x = 820, y = 360, angle = 90, seat = 1 })
  play:wait_for("expired", 1)
  expect({ play:seats()[2].lives, play:seats()[2].open }, { 3, true })
end)
