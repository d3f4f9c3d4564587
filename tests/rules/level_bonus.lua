local campaign = require("rules._campaign")

test("a clear pays 100 for each life and 500 for losing none, between two banners", function()
  local play = start({ layout = { name = "Yard", bricks = "1" } })
  expect(campaign.clear(play).points, 800)
  expect({ play.score, play:shown().banners }, { 800, { "Yard", "Cleared" } })
end)

test("a lost life costs the 500 on its own level only", function()
  local play = start()
  campaign.miss(play)
  expect(campaign.clear(play).points, 200)
  play:wait_for("level_started")
  expect(campaign.clear(play).points, 800) -- the life has been given back
end)

test("a skipped level pays nothing", function()
  local play = start()
  play:skip_level()
  play:wait_for("level_started")
  expect(play.score, 0)
end)
