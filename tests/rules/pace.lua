local campaign = require("rules._campaign")

test("each return speeds the ball up, as far as twenty, and a new ball is slow again", function()
  local play = start({ layout = { bricks = "1" } })
  expect(play:stat("ball_speed"), 390)
  for returns = 1, 23 do
    campaign.return_a_ball(play)
    expect(play:stat("ball_speed"), 390 + 3 * math.min(returns, 20))
  end
  campaign.miss(play)
  expect(play:stat("ball_speed"), 390)
end)

test("each level starts a little faster, whatever the last rally was", function()
  local play = start()
  campaign.return_a_ball(play)
  campaign.clear(play)
  play:wait_for("level_started")
  expect(play:stat("ball_speed"), 391.414)
  local first = campaign.span("rift")
  expect(start({ level = first }):stat("ball_speed"), 468.4)
end)
