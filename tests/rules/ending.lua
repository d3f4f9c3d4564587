local campaign = require("rules._campaign")

local function last_level()
  return #start():definition("campaign").levels
end

test("the last level ends in fireworks, a celebration and the journey's figures", function()
  local play = start({ level = last_level(), profile = { ending = { bricks = 4321, seconds = 4000, lives = 6 } } })
  campaign.miss(play)
  campaign.clear(play)
  play:wait(3)
  local shown = play:shown()
  expect({ play:outcome(), shown.screen.title, shown.cards }, { "won", "Campaign complete", {} })
  assert(table.concat(shown.sounds, " "):find("base:firework"))

  play:choose("See your journey")
  local texts = table.concat(play:shown().screen.texts, "|")
  for _, expected in ipairs({ "1 h 6 min", "Bricks broken|4,321", "Lives lost|7", "0 / 1|1 / 1|0 / 1", "Gauntlet" }) do
    assert(texts:find(expected, 1, true), texts)
  end
  play:choose("Continue")
  expect({ play:shown().ending.title, play:shown().screen }, { "Campaign complete" })
end)

test("there is no celebration for a loss, or for levels that are not the campaign's", function()
  local lost = start({ level = last_level() })
  lost:end_game("lost")
  lost:step()
  local other = start({ layout = { bricks = "1" } })
  campaign.clear(other)
  other:wait(3)
  expect({ lost:outcome(), other:outcome(), lost:shown().screen, other:shown().screen }, { "lost", "won" })
end)
