local helpers = require("gauntlet._helpers")

local CARD_WIDTH, CARD_LINES = 23, 5 -- in characters

local function run(options)
  options = options or {}
  options.mode = options.mode or "gauntlet"
  return start(options)
end

-- Returns the English text. A definition's text is prefixed with its translation key, between unprintable marks.
local function english(text, key)
  return (text:gsub("[^ -~]", ""):sub(#key + 1))
end

-- The perks on offer, each with its `id` and `data`.
local function hand(play)
  local by_name, cards = {}, {}
  for _, perk in ipairs(helpers.perks(play)) do
    by_name[english(play:definition(perk.id).name, perk.id)] = perk
  end
  for place, name in ipairs(play:shown().cards) do
    cards[place] = assert(by_name[name] or by_name[name:gsub(" I+$", "")], name)
  end
  return cards
end

local function has(play, need)
  for _, perk in ipairs(helpers.perks(play)) do
    local words = " " .. table.concat(perk.data.gives or {}, " ") .. " "
    if #play:effects(perk.id) > 0 and (perk.id == "base:" .. need or words:find(" " .. need .. " ", 1, true)) then
      return true
    end
  end
  return false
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
  expect({ #play:effects(cards[2].id), play:shown().cards }, { 1, {} })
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
    play:choose(cards[1].id == "base:blood_pact" and 2 or 1)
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
  for seed = 1, 3 do
    local play = run({ seed = seed })
    play:add_lives(5)
    repeat
      play:emit("deal")
      play:step(3)
      local cards, seen = hand(play), {}
      for _, card in ipairs(cards) do
        assert(not seen[card.id], card.id .. " twice")
        assert(#play:effects(card.id) < card.data.most, card.id .. " is at its most")
        for _, need in ipairs(card.data.needs or {}) do
          assert(has(play, need), card.id .. " needs " .. need)
        end
        seen[card.id] = true
      end
      if #cards > 0 then
        play:choose(seed % #cards + 1)
      end
    until #cards == 0
    for _, perk in ipairs(helpers.perks(play)) do
      expect({ perk.id, #play:effects(perk.id) }, { perk.id, perk.data.most })
    end
  end
end)

test("gauntlet: the dealer leans slightly to a family begun, and asks no life of one who has none to spare", function()
  local function guard_cards(perks)
    local found = 0
    for seed = 1, 80 do
      local play = run({ seed = seed })
      play:add_lives(-2)
      for _, perk in ipairs(perks) do
        play:grant(perk)
      end
      play:emit("deal")
      play:step(3)
      for _, card in ipairs(hand(play)) do
        assert(card.id ~= "base:blood_pact")
        found = found + (card.data.family == "guard" and 1 or 0)
      end
    end
    return found
  end
  local plain, begun = guard_cards({}), guard_cards({ "long_arms", "wingman", "lucky_find" })
  assert(begun > 1.1 * plain and begun < 2 * plain, ("%d against %d"):format(begun, plain))
end)

test("gauntlet: every perk has its own glyph, and text with a number that fits a card", function()
  local play, glyphs = run({ mode = "daily" }), {}
  for _, perk in ipairs(helpers.perks(play)) do
    local definition, lines, room = play:definition(perk.id), 0, 0
    assert(not glyphs[definition.glyph], perk.id)
    glyphs[definition.glyph] = true
    expect({ definition.weight, definition.duration }, { 0, "run" })
    local text = english(definition.description, perk.id .. ".description")
    assert(#text <= 95 and text:find("%d"), perk.id)
    for word in text:gmatch("%S+") do
      if #word > room then
        lines, room = lines + 1, CARD_WIDTH
      end
      room = room - #word - 1
    end
    assert(lines <= CARD_LINES, perk.id)
  end
  assert(#helpers.perks(play) >= 24)
  expect(helpers.perks(start()), {})
end)
