local function retro(settings)
  return start({ mode = "retro", settings = settings })
end

--- Drops a ball on the paddle, beside the one that waits there.
local function return_a_ball(play)
  local ball = play:spawn_ball({ x = play:paddle().x + 20, y = 570, angle = 180 })
  play:wait_for("paddle_hit", 1)
  play:remove(ball)
end

test("the cabinet has scan lines and none of the usual HUD", function()
  local look = retro():shown().look
  expect({ look.score, look.lives, look.level, look.pops }, { false, false, false, false })
  expect(#look.effects["retro:tube"], 4)
end)

test("the bands are worth 1, 3, 5 and 7, and the digits count up to the score", function()
  local play = retro()
  for row = 8, 2, -2 do
    play:break_brick(play:brick_at(1, row).id)
  end
  play:wait(0.3)
  expect({ play.score, play:drawing("score").text }, { 16, "004" })
  play:wait(1)
  expect({ play:drawing("score").text, play:drawing("best").text }, { "016", "016" })
end)

test("the ball speeds up after 4 and 12 hits, and at the orange band", function()
  local play = retro()
  local speeds = {}
  for hit = 1, 12 do
    return_a_ball(play)
    speeds[hit] = play:stat("ball_speed") / 290
  end
  expect({ speeds[3], speeds[4], speeds[11], speeds[12] }, { 1, 1.25, 1.25, 1.5 })
  play:break_brick(play:brick_at(1, 4).id)
  play:step()
  expect(play:stat("ball_speed") / 290, 1.8)
end)

test("the top wall halves the paddle until the next ball", function()
  local play = retro()
  play:spawn_ball({ x = 200, y = 20, angle = 0 })
  play:wait_for("wall_hit", 1)
  expect(play:stat("paddle_width"), 34)
  play:lose_life()
  play:wait_for("ball_served")
  expect({ play:stat("paddle_width"), play:drawing("ball").text }, { 68, "2" })
end)

test("a coin buys three balls, or five", function()
  expect({ retro().lives, retro({ balls = "five" }).lives }, { 3, 5 })
end)

test("the expert bot takes both walls down", function()
  local play = retro()
  play:bot(1200)
  expect({ play:outcome(), play:drawing("score").text }, { "won", "896" })
end)
