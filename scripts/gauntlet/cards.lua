-- Makes a perk's card for a screen. It only reads the game, so a screen's function can call it.
local build = require("gauntlet.build")
local perks = require("gauntlet.perk")
local unlocks = require("career.unlocks")
local worth_of = require("gauntlet.worth")

local cards = {}

local NUMERALS = { "", " II", " III", " IV", " V" }
local GRADE_COLORS = { rare = "#5cb8ff", epic = "#d580ff", fusion = "#ffd84f" }
local MAX_NAMED = 2 -- More names than this would not fit a card on a phone.

---@param ctx Ctx
---@param id string
---@return string
local function name_of(ctx, id)
  return ctx:definition(id).name
end

--- A family's name. Another pack's own family is shown as that pack wrote it.
---@param ctx Ctx
---@param family string
---@return string
function cards.family_name(ctx, family)
  return perks.COLORS[family] and ctx:text("perk-family-" .. family) or family
end

---@param perk Perk
---@return string
local function grade_of(perk)
  return #perk.fuses > 0 and "fusion" or perk.rarity
end

--- A perk's family and rarity in a few words, such as "Storm · Rare".
---@param ctx Ctx
---@param perk Perk
---@return string
function cards.tag(ctx, perk)
  local family = perk.family and cards.family_name(ctx, perk.family) .. " · " or ""
  return family .. ctx:text("perk-rarity-" .. grade_of(perk))
end

--- Gives a card its perk's family as a tag, and its rarity as a badge and a frame. A common perk has neither of those.
---@param ctx Ctx
---@param perk Perk
---@param card ScreenItem
---@return ScreenItem card
local function labelled(ctx, perk, card)
  local grade = grade_of(perk)
  card.tag = perk.family and cards.family_name(ctx, perk.family) or ""
  if GRADE_COLORS[grade] then
    card.badge, card.badge_color = ctx:text("perk-rarity-" .. grade), GRADE_COLORS[grade]
  end
  return card
end

--- A perk's name, with a numeral from its second copy on.
---@param ctx Ctx
---@param id string
---@param copy integer
---@return string
function cards.name(ctx, id, copy)
  return name_of(ctx, id) .. (NUMERALS[copy] or (" " .. copy))
end

--- Names a fusion's parts, as in "Crescendo + Big Bang".
---@param ctx Ctx
---@param fusion Perk
---@return string
function cards.recipe(ctx, fusion)
  local names = {}
  for place, part in ipairs(fusion.fuses) do
    names[place] = name_of(ctx, part)
  end
  return table.concat(names, " + ")
end

--- Says which fusion a perk leads to. Until the player has made that once, its name is kept back, and so is that of a
--- partner that they do not hold.
---@param ctx Ctx
---@param own Build
---@param perk Perk
---@return string?
local function fusion_line(ctx, own, perk)
  local lead
  for _, each in ipairs(build.fusions_by_part(own)[perk.id] or {}) do
    lead = own.by_id[each.partner] and (not lead or each.is_last) and each or lead
  end
  if not lead then
    return nil
  end
  local partner = own.by_id[lead.partner]
  if unlocks.is_discovered(ctx, lead.fusion.id) then
    return (lead.is_last and "★ + " or "☆ + ") .. name_of(ctx, partner.id) .. " = " .. name_of(ctx, lead.fusion.id)
  elseif lead.is_last then
    return "★ " .. ctx:text("perk-fuses-with") .. " " .. name_of(ctx, partner.id)
  end
  return "☆ " .. ctx:text("perk-fuses-with-family", { family = partner.family or "" })
end

--- Names the perks that can be offered only once this one is held.
---@param ctx Ctx
---@param own Build
---@param perk Perk
---@return string?
local function opens_line(ctx, own, perk)
  local brings, names, count = { [perk.id] = true }, {}, 0
  for _, tag in ipairs(perk.gives) do
    brings[tag] = true
  end
  for _, other in ipairs(own.perks) do
    local missing = #other.needs > 0 and #other.fuses == 0 and build.lacks(own, other) or {}
    if #missing == 1 and brings[missing[1]] and other ~= perk and unlocks.is_open(ctx, other.id) then
      count = count + 1
      names[#names + 1] = count <= MAX_NAMED and name_of(ctx, other.id) or nil
    end
  end
  local more = count > MAX_NAMED and " +" .. count - MAX_NAMED or ""
  return count > 0 and "→ " .. ctx:text("perk-opens") .. " " .. table.concat(names, ", ") .. more or nil
end

---@param ctx Ctx
---@param own Build
---@param perk Perk
---@return string
local function leads(ctx, own, perk)
  if #perk.fuses > 0 then
    return "★ " .. cards.recipe(ctx, perk)
  end
  local fusion, onward = fusion_line(ctx, own, perk), opens_line(ctx, own, perk)
  local ally = build.allies(own, perk)[1]
  if not onward and ally and not fusion then
    onward = "→ " .. ctx:text("perk-works-with") .. " " .. name_of(ctx, ally.id)
  elseif not (onward or fusion) and perk.family then
    local family = cards.family_name(ctx, perk.family)
    onward = "→ " .. ctx:text("perk-more-before") .. " " .. family .. ctx:text("perk-more-after")
  end
  return fusion and onward and fusion .. "\n" .. onward or fusion or onward or ""
end

--- A card that grants a perk to the running seat. Its `value` is the perk's full id.
---@param ctx Ctx
---@param id string
---@return ScreenItem
function cards.of(ctx, id)
  local own = build.of(ctx)
  local perk = assert(own.by_id[id] or own.by_id["base:" .. id], id .. " is not a perk of this mode")
  return labelled(ctx, perk, {
    card = cards.name(ctx, perk.id, (own.held[perk.id] or 0) + 1),
    powerup = perk.id,
    value = perk.id,
    note = leads(ctx, own, perk),
    worth = worth_of(ctx, own, perk),
  })
end

--- A card that only shows a perk which the player holds.
---@param ctx Ctx
---@param own Build
---@param perk Perk
---@return ScreenItem
function cards.held(ctx, own, perk)
  local name = cards.name(ctx, perk.id, own.held[perk.id])
  return labelled(ctx, perk, { card = name, powerup = perk.id, read_only = true })
end

return cards
