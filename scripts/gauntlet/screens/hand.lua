-- The screen of a hand of perks, with Reroll and Skip in its footer.
local build = require("gauntlet.build")
local cards = require("gauntlet.cards")
local coins = require("gauntlet.coins")

-- A bot rerolls a hand whose best card is worth less than `POOR`, and skips one with nothing worth `SKIP_WORTH`.
local POOR, SKIP_WORTH, MAX_BOT_REROLLS = 6.5, 1, 2
local HELD_SIZE, MAX_HELD = 34, 40 -- More perks than this are left to the pause menu.

---@class Hand
---@field seat integer
---@field rarity Rarity? the least rarity of its perks
---@field perks string[]
---@field rerolls integer how many times it has been rerolled
---@field reroll_price integer
---@field skip_pay integer

--- Shows what the player already holds. These are pictures, so that the perks on offer are the only cards.
---@param ctx Ctx
---@return ScreenItem?
local function holdings(ctx)
  local row = {}
  for place, perk in ipairs(build.of(ctx).taken) do
    row[place] = { picture = perk.id, size = HELD_SIZE }
  end
  return #row > 0 and #row <= MAX_HELD and { row = row } or nil
end

---@param ctx Ctx
---@param hand Hand
---@return Screen
return function(ctx, hand)
  local row, best = {}, -math.huge
  for place, id in ipairs(hand.perks) do
    row[place] = cards.of(ctx, id)
    best = math.max(best, row[place].worth)
  end
  local is_free = hand.reroll_price == 0
  local wants_reroll = best < POOR and (is_free or hand.rerolls < MAX_BOT_REROLLS)
  return {
    title = ctx:text(hand.rarity and "gauntlet-offer-" .. hand.rarity or "gauntlet-offer"),
    seat = hand.seat,
    funds = coins.of(ctx),
    items = { { row = row }, holdings(ctx) },
    footer = {
      {
        button = ctx:text(is_free and "gauntlet-reroll-free" or "gauntlet-reroll"),
        price = not is_free and hand.reroll_price or nil,
        value = { reroll = true },
        closes = false,
        worth = wants_reroll and POOR or 0,
      },
      {
        button = ctx:text("gauntlet-skip", { coins = hand.skip_pay }),
        value = { skip = true },
        color = coins.COLOR,
        worth = SKIP_WORTH,
      },
    },
  }
end
