local helpers = require("gauntlet._helpers")

local DEALS_MORE = { ["base:blood_pact"] = true, ["base:tunnel_vision"] = true }

local function run(options)
  options = options or {}
  options.mode = options.mode or "gauntlet"
  return start(options)
end

--- The ids of the perks on offer. Each verb that a test calls draws an open screen again, so it calls few.
---@param play Play
---@return string[]
local function hand(play)
  return play:shown().screen and play:state_of("perk_dealer").hand.perks or {}
end

test("gauntlet: three cards follow a level, and the chosen one lasts through a lost life", function()
  local play = run()
  play:clear_level()
  play:wait(2)
  local cards = hand(play)
  expect({ #cards, play.level }, { 3, 1 })
  play:choose(2)
  play:wait_for("level_started")
  play:lose_life()
  play:wait(2)
  expect({ #play:effects(cards[2]), play:shown().cards }, { 1, {} })
end)

test("gauntlet: one offer comes however the level ends", function()
  local endings = {
    function(play)
      for _, brick in ipairs(play:all_bricks()) do
        play:break_brick(brick.id)
      end
    end,
    function(play)
      play:skip_level()
    end,
    function(play)
      play:set_modifier("level_delay", { mul = 0 })
      play:clear_level()
    end,
    function(play)
      play:lose_life()
      play:step()
      play:clear_level()
    end,
  }
  for _, ending in ipairs(endings) do
    local play = run()
    ending(play)
    play:wait(3)
    local cards = hand(play)
    expect(#cards, 3)
    play:choose(DEALS_MORE[cards[1]] and 2 or 1)
    play:wait(4)
    expect({ play.level, play:shown().cards }, { 2, {} })
  end
end)

test("gauntlet: no offer follows the last level", function()
  local play = run({ level = 15 })
  play:clear_level()
  play:wait(8)
  expect(play:shown().cards, {})
  play:choose("Finish the run")
  play:wait(3)
  expect({ play:outcome(), play:shown().cards }, { "won", {} })
end)

test("gauntlet: the dealer keeps its rules until every perk is at its most", function()
  local play, data, held = run(), {}, {}
  for _, perk in ipairs(helpers.perks(play)) do
    data[perk.id] = perk.data
  end
  repeat
    play:add_lives(3 - play.lives)
    play:emit("deal")
    play:step(3)
    local cards, seen = hand(play), {}
    for _, id in ipairs(cards) do
      assert(not seen[id], id .. " twice")
      assert((held[id] or 0) < data[id].most, id .. " is at its most")
      for _, need in ipairs(data[id].needs or data[id].fuses or {}) do
        assert(held[need] or held["base:" .. need], id .. " needs " .. need)
      end
      seen[id] = true
    end
    local taken = cards[#cards]
    if taken then
      play:choose(#cards)
      held[taken] = (held[taken] or 0) + 1
      for _, tag in ipairs(data[taken].gives or {}) do
        held[tag] = 1
      end
    end
  until not taken
  for id, each in pairs(data) do
    expect({ id, #play:effects(id) }, { id, each.most })
  end
end)
