local campaign = require("rules._campaign")

for difficulty, expected in pairs({ easy = { 2, 3, 4, 5, 5 }, normal = { 2, 3, 3, 4, 5 }, hard = { 1, 2, 3, 4, 5 } }) do
  test("on " .. difficulty .. ", a cleared level gives a life back only to a player who is short", function()
    for before, after in ipairs(expected) do
      local play = start({ settings = { difficulty = difficulty } })
      play:add_lives(before - play.lives)
      campaign.clear(play)
      expect(play.lives, after)
    end
  end)
end
