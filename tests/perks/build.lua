local helpers = require("perks._helpers")

---@param play Play
---@return string[] names of the cards in the pause menu
local function page(play)
  local names = {}
  for place, choice in ipairs(play:shown().pause_screens["Your build"].choices) do
    names[place] = choice.name ~= "Back" and choice.name or nil
  end
  return names
end

test("fusions: each is the first card of the next hand once both of its parts are held", function()
  local play, fusions = start({ mode = "gauntlet" }), 0
  for _, perk in ipairs(helpers.perks(play)) do
    for place, part in ipairs(perk.data.fuses or {}) do
      play:grant(part)
      play:emit("deal")
      play:step(3)
      local is_ready = place == #perk.data.fuses
      local is_first = pcall(expect, play:definition(perk.id).name, play:shown().cards[1])
      expect({ perk.id, is_first }, { perk.id, is_ready })
      play:choose(is_ready and 1 or #play:shown().screen.choices)
      fusions = fusions + #play:effects(perk.id)
    end
    for _, effect in ipairs(play:effects()) do
      play:remove(effect.id)
    end
  end
  expect(fusions, 14)
end)

test("fusions: taking one keeps its parts, and has a banner that outlasts the next level's", function()
  local play = start({ mode = "gauntlet" })
  play:grant("pinball")
  play:grant("bank_shot")
  play:clear_level()
  play:wait(2)
  play:choose("Tilt")
  play:wait_for("level_started")
  local banners = play:shown().banners
  expect({ banners[#banners], page(play) }, { "★ Tilt ★", { "Striker", "Pinball", "Bank Shot", "Tilt" } })
end)

test("the pause menu shows the paddle and the perks, by family and with their copies", function()
  local play = start({ mode = "gauntlet" })
  expect(page(play), { "Striker" })
  for _, id in ipairs({ "gunner", "long_arms", "kindling", "long_arms", "wide" }) do
    play:grant(id)
  end
  play:step()
  expect(page(play), { "Gunner", "Long Arms II", "Kindling" })
  expect(play:shown().pause_screens["Your build"].texts[1], "Guard\u{a0}2  ·  Fire\u{a0}1")
end)

test("the pause menu shows each player's build, even with every perk", function()
  local play = start({ mode = "gauntlet", seats = 2, without = { "perk_dealer" } })
  play:grant("kindling", 2)
  play:step()
  expect(page(play), { "Striker", "Striker", "Kindling" })
  for _, perk in ipairs(helpers.perks(play)) do
    play:grant(perk.id, 1)
    play:grant(perk.id, 2)
  end
  play:step(3)
  expect(#page(play), 202)
end)
