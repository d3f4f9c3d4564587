local arena = require("_arena")

test("a hostile shot dazes the paddle for a moment, and takes no life", function()
  local play = arena()
  play:fire({ x = 400, y = 400, angle = 180, hostile = true })
  play:wait_for("paddle_shot", 1)
  expect({ #play:effects("dazed"), play:stat("paddle_width"), play.lives }, { 1, 0.7 * 108, 3 })
  play:wait(3.6)
  expect(play:stat("paddle_width"), 108)
end)

test("a volley shrinks the paddle no more than one shot does", function()
  local play = arena()
  for shot = 1, 4 do
    play:fire({ x = 400, y = 100 * shot, angle = 180, hostile = true })
  end
  play:wait(1)
  expect({ #play:events("paddle_shot"), play:stat("paddle_width") }, { 4, 0.7 * 108 })
end)

test("a shot that misses, or is the player's own, does nothing", function()
  local play = arena()
  play:fire({ x = 100, y = 400, angle = 180, hostile = true })
  play:fire({ x = 400, y = 400, angle = 180 })
  play:wait(1)
  expect(#play:effects(), 0)
end)
