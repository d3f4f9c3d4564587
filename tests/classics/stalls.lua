-- The classic modes follow their originals' rules until a stall. `rules/traps.lua` has the traps themselves.
local helpers = require("classics._helpers")

local WALLED_IN = { bricks = { "#1#", "###" }, left = 0, top = 0, cell = { 40, 40 }, gap = 0 }
local CAGED = { bricks = { "#1#", "###", "#.#", "###" }, left = 0, top = 0, cell = { 40, 40 }, gap = 0 }

---@param play Play
---@return integer
local function thunders(play)
  local count = 0
  for _, list in ipairs({ play:capsules(), play:events("collected") }) do
    for _, each in ipairs(list) do
      count = count + (each.powerup == "base:thunder" and 1 or 0)
    end
  end
  return count
end

for _, mode in ipairs({ "turtle", "turtle_plus", "diario", "combo" }) do
  test(mode .. " plays an ordinary game exactly as it would without the help", function()
    local helped, alone = start({ mode = mode }), start({ mode = mode, without = { "classic_stalls" } })
    helped:bot(60)
    alone:bot(60)
    expect({ helped.score, helped:all_balls() }, { alone.score, alone:all_balls() }, 0)
    assert(helped.score > 0)
  end)

  test(mode .. " leaves a trapped ball alone for 15 seconds, and recalls it after 30", function()
    local helped = start({ mode = mode, layout = CAGED })
    local alone = start({ mode = mode, layout = CAGED, without = { "classic_stalls" } })
    for _, play in ipairs({ helped, alone }) do
      helpers.throw(play, 60, 100, 40)
      play:wait(14.9)
    end
    expect(helpers.ball(helped), helpers.ball(alone), 0)
    helped:wait(0.5)
    alone:wait(0.5)
    assert(helpers.ball(helped).angle ~= helpers.ball(alone).angle)
    helped:wait(14.5)
    assert(helpers.ball(helped).y < 120)
    helped:wait(0.1)
    local ball = helpers.ball(helped)
    expect({ ball.x, ball.y + ball.radius }, { helped:paddle().x, helped:paddle().y }, 0.1)
    expect(ball.held, mode == "diario" or mode == "combo")
    assert(math.abs(ball.angle) <= 30.1)
  end)

  test(mode .. " sends Thunder after 45 seconds in which nothing breaks", function()
    local play = start({ mode = mode, layout = WALLED_IN })
    play:set_modifier("floor", { add = 1 })
    play:bot(44.9)
    expect(thunders(play), 0)
    play:bot(1.2)
    expect(thunders(play), 1)
  end)
end

test("waiting with the ball on the paddle is no stall", function()
  local play = start({ mode = "diario", layout = WALLED_IN })
  play:wait(60)
  expect({ thunders(play), helpers.ball(play).held }, { 0, true })
end)
