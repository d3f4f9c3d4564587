-- Reads the mode's perks, and which of them a seat holds. It only reads, so a screen's function can use it.
-- Any pack can write a perk's `data`, so a value of the wrong type counts as left out.
local build = {}

---@alias Rarity "common"|"rare"|"epic"

---@class Perk
---@field id string the full id
---@field family string?
---@field rarity Rarity
---@field most number
---@field lives number
---@field gives string[]
---@field needs string[] tags, and full ids
---@field likes string[] tags, families and full ids
---@field fuses string[] the full ids of a fusion's parts. It is empty for any other perk

---@class Build
---@field perks Perk[] every perk of the mode, in load order
---@field by_id table<string, Perk>
---@field paddle string the id of the seat's paddle
---@field taken Perk[] those that the seat holds, in the order that it took them
---@field held table<string, integer> how many it holds of each perk, and of the things that give each tag
---@field families table<string, integer> how many perks it holds of each family

local RARITIES = { common = true, rare = true, epic = true }
local FIRST_PADDLE = "base:striker" -- what a player has who has chosen none
local NONE = {}

---@param value any
---@return string[]
local function list(value)
  return type(value) == "table" and value or type(value) == "string" and { value } or NONE
end

--- Turns each word that names a perk into its full id, looking in the pack of `owner` before `base`.
---@param words string[]
---@param owner string
---@param by_id table<string, Perk>
---@return string[]
local function resolved(words, owner, by_id)
  if #words == 0 then
    return words
  end
  local pack, full = owner:match("^.-:"), {}
  for place, word in ipairs(words) do
    local perk = by_id[pack .. word] or by_id["base:" .. word]
    full[place] = perk and perk.id or word
  end
  return full
end

---@param ctx Ctx
---@return Perk[] perks
---@return table<string, Perk> by_id
---@return table<string, string[]> gives the tags that each perk and each paddle gives
local function read_perks(ctx)
  local perks, by_id, gives = {}, {}, {}
  for _, powerup in ipairs(ctx:all_powerups()) do
    local data = powerup.data
    gives[powerup.id] = (data.perk or data.paddle) and list(data.gives) or nil
    if data.perk then
      perks[#perks + 1] = {
        id = powerup.id,
        family = type(data.family) == "string" and data.family or nil,
        rarity = RARITIES[data.rarity or ""] and data.rarity or "common",
        most = math.type(data.most) and data.most or 1,
        lives = math.type(data.lives) and data.lives or 0,
        gives = gives[powerup.id],
        needs = list(data.needs),
        likes = list(data.likes),
        fuses = list(data.fuses),
      }
      by_id[powerup.id] = perks[#perks]
    end
  end
  for _, perk in ipairs(perks) do
    perk.needs = resolved(perk.needs, perk.id, by_id)
    perk.likes = resolved(perk.likes, perk.id, by_id)
    perk.fuses = resolved(perk.fuses, perk.id, by_id)
  end
  return perks, by_id, gives
end

---@param ctx Ctx
---@param seat integer? the running seat if left out
---@return Build
function build.of(ctx, seat)
  local perks, by_id, gives = read_perks(ctx)
  local taken, held, families, paddle = {}, {}, {}, FIRST_PADDLE
  for _, effect in ipairs(ctx:effects(nil, seat)) do
    for _, tag in ipairs(gives[effect.powerup] or NONE) do
      held[tag] = (held[tag] or 0) + 1
    end
    local perk = by_id[effect.powerup]
    if perk then
      taken[#taken + 1] = not held[perk.id] and perk or nil
      held[perk.id] = (held[perk.id] or 0) + 1
      if perk.family then
        families[perk.family] = (families[perk.family] or 0) + 1
      end
    elseif gives[effect.powerup] then
      paddle = effect.powerup
    end
  end
  return { perks = perks, by_id = by_id, paddle = paddle, taken = taken, held = held, families = families }
end

--- Lists what a perk needs, or a fusion is made of, that the seat does not hold.
---@param own Build
---@param perk Perk
---@return string[]
function build.lacks(own, perk)
  local missing = {}
  for _, words in ipairs({ perk.needs, perk.fuses }) do
    for _, word in ipairs(words) do
      missing[#missing + 1] = not own.held[word] and word or nil
    end
  end
  return missing
end

--- Whether `perk` is one of the things that `other` needs or likes.
---@param perk Perk
---@param other Perk
---@return boolean
local function feeds(perk, other)
  local offers = { [perk.id] = true, [perk.family or ""] = true }
  for _, tag in ipairs(perk.gives) do
    offers[tag] = true
  end
  for _, words in ipairs({ other.needs, other.likes }) do
    for _, word in ipairs(words) do
      if offers[word] then
        return true
      end
    end
  end
  return false
end

--- Lists the seat's other perks that make this one better, or that it makes better.
---@param own Build
---@param perk Perk
---@return Perk[]
function build.allies(own, perk)
  local allies = {}
  for _, other in ipairs(own.taken) do
    allies[#allies + 1] = other ~= perk and (feeds(perk, other) or feeds(other, perk)) and other or nil
  end
  return allies
end

--- Finds the fusions that the seat has yet to make, by the id of each part that it still lacks for them.
---@param own Build
---@return table<string, { fusion: Perk, partner: string, is_last: boolean }[]> `is_last` if it has the other parts
function build.fusions_by_part(own)
  local found = {}
  for _, fusion in ipairs(own.perks) do
    if #fusion.fuses > 1 and not own.held[fusion.id] then
      local is_last = #build.lacks(own, fusion) == 1
      for place, part in ipairs(fusion.fuses) do
        if not own.held[part] then
          found[part] = found[part] or {}
          local partner = fusion.fuses[place == 1 and 2 or 1]
          table.insert(found[part], { fusion = fusion, partner = partner, is_last = is_last })
        end
      end
    end
  end
  return found
end

return build
