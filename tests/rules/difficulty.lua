local campaign = require("rules._campaign")

---@param play Play
---@return number[]
local function speed_width_lives(play)
  return { play:stat("ball_speed"), play:stat("paddle_width"), play.lives }
end

test("difficulty sets the ball's speed, the paddle's width and the lives", function()
  expect(speed_width_lives(start()), { 390, 108, 3 })
  expect(speed_width_lives(start({ settings = { difficulty = "easy" } })), { 312, 129.6, 5 })
  expect(speed_width_lives(start({ settings = { difficulty = "hard" } })), { 468, 91.8, 3 })
end)

test("a new ball or a new level does not apply the difficulty twice", function()
  local play = start({ settings = { difficulty = "easy" } })
  campaign.miss(play)
  expect(speed_width_lives(play), { 312, 129.6, 4 })
  campaign.clear(play)
  play:wait_for("level_started")
  expect(speed_width_lives(play), { 0.8 * 391.414, 129.6, 5 })
end)
