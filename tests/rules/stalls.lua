local arena = require("_arena")

local STEEL = ("#"):rep(16)
local CELL = { "1....###", ".....#.#", ".....#.#", ".....###" }
local FAR = { "1" }

--- Starts the arena with the rule `stalls` on.
---@param rows string[]
---@param legend table?
---@return Play
local function with_stalls(rows, legend)
  return arena(rows, { with = { stalls = true }, legend = legend })
end

---@param play Play
---@param ball integer
---@return number degrees from vertical
local function tilt(play, ball)
  local angle = math.abs(play:ball(ball).angle)
  return math.min(angle, 180 - angle)
end

test("a ball that goes up and down for ever is turned off its path after five seconds", function()
  local left_alone, play = arena(FAR), with_stalls(FAR)
  local stuck, ball = left_alone:spawn_ball({ x = 700, y = 300 }), play:spawn_ball({ x = 700, y = 300 })
  left_alone:wait(30)
  expect({ left_alone:ball(stuck).x, tilt(left_alone, stuck) }, { 700, 0 })
  play:wait(4.9)
  expect(tilt(play, ball), 0)
  play:wait(0.2)
  play:wait_for("wall_hit", 2)
  assert(tilt(play, ball) > 6.9 and tilt(play, ball) < 18.1)
end)

test("a ball that runs between two rows of steel is turned too, but never back into them", function()
  for place = 1, 6 do
    local play = with_stalls({ "1", STEEL, ".", ".", ".", ".", STEEL })
    local ball = play:spawn_ball({ x = 425, y = 50 + 8 * place })
    play:wait(5.01)
    play:wait_for("brick_hit", 1)
    assert(tilt(play, ball) > 6.9)
    expect(math.abs(play:ball(ball).angle) < 90, play:ball(ball).y > 80)
  end
end)

test("a ball that only rings on a shielded actor is turned off its path", function()
  local play = with_stalls(FAR)
  play:spawn_actor("moving_brick", { x = 700, y = 200, shielded = true })
  local ball = play:spawn_ball({ x = 700, y = 80 })
  play:wait(6.5)
  assert(tilt(play, ball) > 6.9)
end)

test("a ball that only rings on a helmet is turned off its path", function()
  local play = with_stalls({ "h", ".", ".", ".", ".", "#" }, { h = "helmet" })
  local ball = play:spawn_ball({ x = 25, y = 60 })
  play:wait(5.5)
  assert(#play:events("brick_hit") > 20 and tilt(play, ball) > 6.9)
end)

test("a ball is left on its path while damage is being done", function()
  local play = with_stalls({ "33" })
  local ball = play:spawn_ball({ x = 700, y = 300 })
  for _, column in ipairs({ 1, 1, 2, 2 }) do
    play:wait(2.5)
    play:damage_brick(play:brick_at(column, 1).id)
  end
  expect(tilt(play, ball), 0)
end)

test("a trapped ball is called home after twelve seconds, and waits to be launched", function()
  local play = with_stalls(CELL)
  local ball = play:spawn_ball({ x = 325, y = 40, angle = 30 })
  play:wait(11.9)
  assert(play:ball(ball).y < 60 and not play:ball(ball).held)
  play:wait(0.2)
  expect({ play:ball(ball).held, play:ball(ball).x, play.lives }, { true, play:paddle().x, 3 })
  play:step(1, { launch = true })
  play:wait(0.2)
  assert(not play:ball(ball).held and play:ball(ball).y < 500)
end)

test("a ball that is away but breaking bricks is not called home", function()
  local play = with_stalls({ "111..###", table.unpack(CELL, 2) })
  local ball = play:spawn_ball({ x = 325, y = 40, angle = 30 })
  for column = 1, 2 do
    play:wait(10)
    play:break_brick(play:brick_at(column, 1).id)
  end
  play:wait(10)
  expect({ play:ball(ball).held, #play:capsules() }, { false, 0 })
end)

test("a player who returns the ball but breaks nothing is sent Thunder, over the paddle", function()
  local play = with_stalls({ "1", STEEL })
  local ball = play:spawn_ball({ x = 400, y = 300 })
  play:bot(11.9)
  expect(#play:capsules(), 0)
  play:wait(0.15)
  local gift = play:capsules()[1]
  expect({ gift.powerup, gift.x, play:ball(ball).held }, { "base:thunder", play:paddle().x, false })
  play:wait_for("level_cleared", 4)
end)

test("waiting with the ball on the paddle earns no gift", function()
  local play = start({ layout = { bricks = "1" } })
  play:wait(40)
  expect({ #play:capsules(), #play:events("collected") }, { 0, 0 })
end)
