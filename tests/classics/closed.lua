-- The classic modes get no rules from the campaign, and add no capsules to it.
local helpers = require("classics._helpers")

for _, mode in ipairs({ "turtle", "turtle_plus", "diario", "combo" }) do
  test(mode .. " is closed, so the difficulty setting leaves it alone", function()
    local usual, easy = start({ mode = mode }), start({ mode = mode, settings = { difficulty = "easy" } })
    expect(
      { easy.lives, easy:paddle(), helpers.ball_speed(easy) },
      { usual.lives, usual:paddle(), helpers.ball_speed(usual) }
    )
  end)
end

test("no classic capsule falls in the campaign", function()
  local play = start()
  for _ = 1, 500 do
    local powerup = play:random_powerup()
    assert(not powerup:find("turtle") and not powerup:find("diario"), powerup)
  end
end)
