-- Draws perks for a hand or a shop. The draw leans towards the build that the player has begun.
local build = require("gauntlet.build")
local unlocks = require("career.unlocks")

local deck = {}

local WEIGHTS = { common = 1, rare = 0.55, epic = 0.25 }
local ORDER = { common = 1, rare = 2, epic = 3 }
-- A card's extra weight for each perk of its family that the player holds, and the limit on that extra weight.
local FAMILY_BONUS, MAX_FAMILY_BONUS = 0.3, 1.2
local NEEDS_BONUS = 0.7 -- extra weight for a card with `needs`, as a reward for having met them
local PART_BONUS = 2.5 -- extra weight for the last part of a fusion, without which few runs would see one
local VARIETY = 0.35 -- a multiplier on the weights of a family that has already been drawn

---@class DrawOptions
---@field family string? only perks of this family
---@field rarity Rarity? only perks that are at least this rare
---@field except string[]? perks to leave out, such as those of the hand that was rerolled

---@alias Candidate { perk: Perk, weight: number }

---@param ctx Ctx
---@param own Build
---@param perk Perk
---@return boolean
local function can_take(ctx, own, perk)
  return (own.held[perk.id] or 0) < perk.most
    and ctx.lives >= perk.lives
    and #build.lacks(own, perk) == 0
    and (#perk.fuses > 0 or unlocks.is_open(ctx, perk.id))
end

---@param perk Perk
---@param options DrawOptions
---@return boolean
local function is_wanted(perk, options)
  for _, id in ipairs(options.except or {}) do
    if id == perk.id or "base:" .. id == perk.id then
      return false
    end
  end
  local is_rare_enough = ORDER[perk.rarity] >= ORDER[options.rarity or "common"]
  return is_rare_enough and (not options.family or perk.family == options.family)
end

---@param own Build
---@param perk Perk
---@param fusions { is_last: boolean }[]? those that it is a part of
---@return number
local function weight_of(own, perk, fusions)
  local lean = 1 + math.min(FAMILY_BONUS * (own.families[perk.family or ""] or 0), MAX_FAMILY_BONUS)
  for _, fusion in ipairs(fusions or {}) do
    lean = lean + (fusion.is_last and PART_BONUS or 0)
  end
  return WEIGHTS[perk.rarity] * (lean + (#perk.needs > 0 and NEEDS_BONUS or 0))
end

---@param ctx Ctx
---@param pile Candidate[]
---@return string id the id of the drawn perk, which is taken off the pile
local function draw_one(ctx, pile)
  local total = 0
  for _, card in ipairs(pile) do
    total = total + card.weight
  end
  local roll, place = ctx:random() * total, 1
  while place < #pile and roll >= pile[place].weight do
    roll, place = roll - pile[place].weight, place + 1
  end
  local drawn = table.remove(pile, place).perk
  for _, card in ipairs(pile) do
    card.weight = card.weight * (drawn.family and card.perk.family == drawn.family and VARIETY or 1)
  end
  return drawn.id
end

--- Draws different perks that the running seat may take. A fusion whose parts it holds comes first.
---@param ctx Ctx
---@param count integer
---@param options DrawOptions?
---@return string[] ids full ids, which are fewer than `count` if no more can be taken
function deck.draw(ctx, count, options)
  local own, hand, pile = build.of(ctx), {}, {}
  local fusions = build.fusions_by_part(own)
  for _, perk in ipairs(own.perks) do
    if is_wanted(perk, options or {}) and can_take(ctx, own, perk) then
      if #perk.fuses == 0 then
        pile[#pile + 1] = { perk = perk, weight = weight_of(own, perk, fusions[perk.id]) }
      elseif #hand < count then
        hand[#hand + 1] = perk.id
      end
    end
  end
  while #hand < count and #pile > 0 do
    hand[#hand + 1] = draw_one(ctx, pile)
  end
  return hand
end

--- Whether the running seat may take a perk now. A shop's stock can go stale as the player buys.
---@param ctx Ctx
---@param id string a full id
---@return boolean
function deck.can_take(ctx, id)
  local own = build.of(ctx)
  return own.by_id[id] ~= nil and can_take(ctx, own, own.by_id[id])
end

return deck
