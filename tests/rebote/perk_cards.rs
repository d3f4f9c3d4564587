//! The Gauntlet's deck and cards, as another pack with perks of its own sees them.

use crate::support::{Cli, pack, write_files};

const SCRIPT: &str = r#"
local cards, deck = require("base:gauntlet.cards"), require("base:gauntlet.deck")

local function perk(id, data)
  data.perk = true
  game.powerup(id, { description = "Text.", modes = { "gauntlet" }, weight = 0, duration = "run", data = data })
end
perk("plain", {})
perk("frosty", { family = "frost", needs = { "blasts" } })
perk("muddled", { family = 7, rarity = "mythic", most = "two", needs = "plain", fuses = true })
perk("alloy", { family = "frost", fuses = { "plain", "momentum" } })

game.event("ask", {})
game.rule("probe", {
  state = {},
  on = {
    ask = function(ctx, event)
      local asked = event.data
      ctx.state.answer = asked.card and cards.of(ctx, asked.card) or deck.draw(ctx, asked.count, asked)
    end,
  },
})
"#;

const TESTS: &str = r#"
local function holding(perks, profile)
  local play = start({ mode = "gauntlet", profile = profile })
  for _, perk in ipairs(perks) do
    play:grant(perk)
  end
  return play
end

local function ask(play, question)
  play:emit("ask", question)
  play:step()
  return play:state_of("probe").answer
end

local function drawn(play, options)
  local ids = {}
  for place, id in ipairs(ask(play, options)) do
    ids[id] = place
  end
  return ids
end

test("a perk with no rarity, or with data of the wrong type, is common and gets a card", function()
  local play = holding({ "volatile" })
  local all = drawn(play, { count = 200 })
  assert(all["t:plain"] and all["t:frosty"] and not all["t:muddled"] and not all["t:alloy"])
  assert(not drawn(play, { count = 200, rarity = "rare" })["t:plain"])
  local frosty, muddled = ask(play, { card = "t:frosty" }), ask(play, { card = "t:muddled" })
  expect({ frosty.tag, muddled.tag, frosty.badge or muddled.badge or false }, { "frost", "", false })
  assert(ask(play, { card = "t:muddled" }).worth > 0)
  assert(drawn(holding({ "plain" }), { count = 200 })["t:muddled"])
end)

test("a pack's fusion of its own perk and one of base's comes first", function()
  expect(drawn(holding({ "plain", "momentum" }), { count = 3 })["t:alloy"], 1)
end)

test("a draw keeps to its family and its rarity, and leaves out what it is told to", function()
  local ids = ask(holding({}), { count = 9, family = "guard", rarity = "epic", except = { "second_wind" } })
  expect(ids, { "base:safety_net" })
end)

test("commons come most often, and the last part of a fusion far more often than before", function()
  local function times(play)
    local counts = setmetatable({}, { __index = function() return 0 end })
    for _ = 1, 150 do
      for id in pairs(drawn(play, { count = 4 })) do
        counts[id] = counts[id] + 1
      end
    end
    return counts
  end
  local plain, begun = times(holding({})), times(holding({ "momentum", "pinball" }))
  local parts = plain["base:battery"] + plain["base:bank_shot"]
  assert(parts > 2 * (plain["base:safety_net"] + plain["base:second_wind"]))
  assert(begun["base:battery"] + begun["base:bank_shot"] > 2 * parts)
end)

test("a family that was begun comes more often, and no life is asked of one who has none to spare", function()
  local function guard_cards(held)
    local play, found = holding(held), 0
    play:add_lives(-2)
    for _ = 1, 150 do
      for id in pairs(drawn(play, { count = 3 })) do
        assert(id ~= "base:blood_pact" and id ~= "base:all_or_nothing")
        found = found + (play:definition(id).data.family == "guard" and 1 or 0)
      end
    end
    return found
  end
  assert(guard_cards({ "long_arms", "long_arms", "wingman", "wingman" }) > 1.3 * guard_cards({}))
end)

test("a card says what it leads to, and names a fusion only once that has been made", function()
  local function leads(id, held, profile)
    return ask(holding(held, profile), { card = id }).note
  end
  local found = { career = { sets = { fusions = { ["base:tilt"] = true } } } }
  expect(leads("pinball", {}), "☆ Fuses with a Wall perk")
  expect(leads("pinball", { "bank_shot" }), "★ Fuses with your Bank Shot")
  expect(leads("pinball", { "bank_shot" }, found), "★ + Bank Shot = Tilt")
  expect(leads("tilt", { "bank_shot", "pinball" }), "★ Pinball + Bank Shot")
  expect(leads("friction", {}), "→ Opens Forked Bolts, High Voltage")
  expect(leads("friction", { "live_wire" }), "→ Draws more Storm perks")
  expect(leads("high_voltage", { "friction" }), "→ Works with your Friction")
  local card = ask(holding({ "long_arms" }), { card = "long_arms" })
  expect({ card.card, card.tag, card.badge }, { "Long Arms II", "Guard", "Rare" })
end)

test("a bot wants a perk more for a build that suits it", function()
  local function worth(id, held, lives)
    local play = holding(held)
    play:add_lives(lives or 0)
    return ask(play, { card = id }).worth
  end
  assert(worth("big_bang", { "volatile", "warhead", "minelayer" }) > worth("big_bang", { "volatile" }) + 1)
  assert(worth("tether", { "twin_serve" }) < worth("tether", { "twin_serve", "mitosis" }))
  assert(worth("pinball", { "bank_shot" }) > worth("pinball", { "icicles" }) + 1)
  assert(worth("second_wind", {}, -2) > worth("second_wind", {}, 2) + 1)
  assert(worth("blood_pact", {}, -1) < worth("blood_pact", {}, 2) - 1)
end)
"#;

#[test]
fn the_deck_and_the_cards_serve_perks_of_any_pack() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", SCRIPT), ("tests/cards.lua", TESTS)]));
    assert_eq!(cli.json(0, "test t --json").len(), 7);
}
