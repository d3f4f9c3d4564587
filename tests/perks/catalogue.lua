local helpers = require("perks._helpers")

local MAX_TEXT = 95 -- characters, which fit a card on a phone

-- The perks that ask the player to aim, move, hold, save up or catch differently.
local CHANGE_PLAY = [[
  backstab bank_shot bullseye cash_out diamond_edge dug_in flamethrower force_field friction front_line gluttony
  gold_rush icicles iron_stomach kickers lightning_rod marksman overflow parry perfectionist railgun razor_edge
  recycler sidearm switch_hitter thunderclap time_warp war_chest wormhole
]]
-- The perks that make something worse.
local HAVE_A_PRICE = [[
  all_or_nothing ascetic blood_pact dead_of_night deadline front_line glass_cannon gluttony insurance overclock
  payday_loan perfectionist pinball redline scorched_earth shaped_charge split_shot tunnel_vision wrecking_ball
]]

---@param text string
---@return string[]
local function words(text)
  local found = {}
  for word in text:gmatch("%S+") do
    found[#found + 1] = word
  end
  return found
end

---@param has fun(data: table): any
---@return string[] ids without the pack's name, in order
local function perks_where(has)
  local ids = {}
  for _, perk in ipairs(helpers.perks(start({ mode = "gauntlet" }))) do
    ids[#ids + 1] = has(perk.data) and perk.id:sub(#"base:" + 1) or nil
  end
  table.sort(ids)
  return ids
end

---@param key string
---@return string[]
local function marked(key)
  return perks_where(function(data)
    return data[key]
  end)
end

test("perks: there are a hundred, of which fourteen are fusions, and the campaign has none", function()
  expect({ #marked("perk"), #marked("fuses"), helpers.perks(start()) }, { 100, 14, {} })
end)

test("perks: over a third change how you play or have a price", function()
  expect(marked("changes_play"), words(CHANGE_PLAY))
  expect(marked("has_price"), words(HAVE_A_PRICE))
  local either = perks_where(function(data)
    return data.changes_play or data.has_price
  end)
  assert(#either >= 34)
end)

test("perks: each has its own glyph, a worth, and a short text with a number", function()
  local play, glyphs = start({ mode = "gauntlet" }), {}
  for _, perk in ipairs(helpers.perks(play)) do
    local definition = play:definition(perk.id)
    assert(not glyphs[definition.glyph] and definition.worth > 0, perk.id)
    glyphs[definition.glyph] = true
    -- A definition's text comes after its message's id, between unprintable marks.
    local text = definition.description:gsub("[^ -~]", ""):sub(#(perk.id .. ".description") + 1)
    assert(#text <= MAX_TEXT and text:find("%d"), perk.id)
  end
end)

test("perks: whatever one needs, likes or is made of exists", function()
  local perks, known = helpers.perks(start({ mode = "gauntlet" })), {}
  for _, perk in ipairs(perks) do
    known[perk.id:sub(#"base:" + 1)], known[perk.data.family] = true, true
    for _, tag in ipairs(perk.data.gives or {}) do
      known[tag] = true
    end
  end
  for _, perk in ipairs(perks) do
    for _, key in ipairs({ "needs", "likes", "fuses" }) do
      for _, word in ipairs(perk.data[key] or {}) do
        assert(known[word], perk.id .. " names " .. word)
      end
    end
  end
end)

test("perks: all hundred at their most stay bounded with each paddle, against bricks and a boss", function()
  for place, paddle in ipairs({ "striker", "gunner", "prism", "dynamo", "pendulum", "bulwark" }) do
    local play = start({ mode = "gauntlet", level = 9 + place % 2, seed = place, without = { "perk_dealer" } })
    play:grant(paddle)
    for _, perk in ipairs(helpers.perks(play)) do
      for _ = 1, perk.data.most do
        play:grant(perk.id)
      end
    end
    while #play:events("level_cleared") == 0 do
      play:bot(0.25)
      assert(play.time < 60 and not play:outcome(), paddle)
      assert(play.balls <= 60 and #play:all_shots() <= 80 and #play:all_actors() <= 100, paddle)
    end
  end
end)

test("perks: all hundred cannot keep a chain going on bricks that never give way", function()
  local play = helpers.with({}, helpers.wall("3", 6))
  for _, brick in ipairs(play:all_bricks()) do
    play:set_brick(brick.id, { hits = 100000 })
  end
  for _, perk in ipairs(helpers.perks(play)) do
    local deals = perk.id == "base:blood_pact" or perk.id == "base:tunnel_vision"
    for _ = 1, deals and 0 or perk.data.most do
      play:grant(perk.id)
    end
  end
  for x = 50, 750, 100 do
    helpers.blast(play, x, 200, 60)
  end
  play:wait(5)
  -- Cluster Bomb can feed itself, but only as fast as it recharges.
  assert(helpers.count(play, "blast") <= 8 + 13 and helpers.count(play, "bolt") <= 8 + 13)
end)
