-- Offers a choice of three perks after each level but the last. gauntlet/perk.lua says what makes a power-up a perk.
-- Each seat has perks and offers of its own.
local schedule = require("gauntlet.schedule")
local seats = require("shared.seats")

local PAUSE = 1.4 -- seconds: time to read the level's bonus
-- A card's extra weight for each perk of its family that the player holds, and the limit on that extra weight.
local FAMILY_BONUS, MAX_FAMILY_BONUS = 0.3, 1.2
local NEEDS_BONUS = 0.5 -- extra weight for a card with `needs`, as a reward for having met them
local VARIETY = 0.35 -- a multiplier on the weights of a family that is already in this offer
local RANKS = { "", " II", " III", " IV", " V" }

game.event("deal", { description = "Asks the Gauntlet's dealer for one more hand of perks for its seat." })
game.event("perk_bought", { description = "A perk was bought in the shop. Its data has `perk` and `price`." })
game.stat("hand_size", { description = "How many perks a hand has.", default = 3, min = 1, max = 5 })
game.stat("free_rerolls", { description = "How many rerolls of each hand cost nothing.", min = 0, max = 9 })

---@param ctx Ctx
---@param powerups PowerUp[]
---@return table<string, integer> held the player's count of each perk, and of each word in the perks' `gives`
---@return table<string, integer> families the player's count of perks in each family
local function holdings(ctx, powerups)
  local held, families = {}, {}
  for _, powerup in ipairs(powerups) do
    local data = powerup.data
    local count = data.perk and #ctx:effects(powerup.id) or 0
    if count > 0 then
      held[powerup.id] = count
      for _, word in ipairs(data.gives --[[@as string[] ]] or {}) do
        held[word] = count
      end
      if data.family then
        families[data.family] = (families[data.family] or 0) + count
      end
    end
  end
  return held, families
end

---@param ctx Ctx
---@param powerup PowerUp
---@param held table<string, integer>
---@return boolean
local function can_take(ctx, powerup, held)
  local data = powerup.data
  if not data.perk or (held[powerup.id] or 0) >= (data.most or 1) or ctx.lives < (data.lives or 0) then
    return false
  end
  local pack = powerup.id:match("^.-:")
  for _, need in ipairs(data.needs --[[@as string[] ]] or {}) do
    if not (held[need] or held[pack .. need] or held["base:" .. need]) then
      return false
    end
  end
  return true
end

---@param ctx Ctx
---@param deck { id: string, family: string?, weight: number }[]
---@return string id the id of the drawn card, which is removed from the deck
local function draw(ctx, deck)
  local total = 0
  for _, card in ipairs(deck) do
    total = total + card.weight
  end
  local roll, place = ctx:random() * total, 1
  while place < #deck and roll >= deck[place].weight do
    roll, place = roll - deck[place].weight, place + 1
  end
  local drawn = table.remove(deck, place)
  for _, card in ipairs(deck) do
    card.weight = card.weight * (card.family and card.family == drawn.family and VARIETY or 1)
  end
  return drawn.id
end

--- Acts for the next seat that is owed an offer, and takes that offer off its count. The seats take turns to go first.
---@param ctx Ctx
---@return boolean found
local function take_turn(ctx)
  for turn = 0, ctx.seat_count - 1 do
    ctx:act_for((ctx.level - 1 + turn) % ctx.seat_count + 1)
    local owed = seats.key(ctx, "owed")
    if (ctx.state[owed] or 0) > 0 then
      ctx.state[owed] = ctx.state[owed] - 1
      return true
    end
  end
  return false
end

--- Makes the next offer that a player is owed. Offers come one at a time, because each choice changes what can be
--- offered next.
---@param ctx Ctx
local function deal(ctx)
  local state = ctx.state
  if state.choosing or not take_turn(ctx) then
    return
  end
  local powerups, deck, cards = ctx:all_powerups(), {}, {}
  local held, families = holdings(ctx, powerups)
  for _, powerup in ipairs(powerups) do
    if can_take(ctx, powerup, held) then
      local family = powerup.data.family
      local bonus = math.min(FAMILY_BONUS * (families[family or ""] or 0), MAX_FAMILY_BONUS)
      local weight = 1 + bonus + (powerup.data.needs and NEEDS_BONUS or 0)
      deck[#deck + 1] = { id = powerup.id, family = family, weight = weight }
    end
  end
  for place = 1, math.min(math.floor(ctx:stat("hand_size")), #deck) do
    local id = draw(ctx, deck)
    local rank = (held[id] or 0) + 1
    cards[place] = { powerup = id, name = ctx:definition(id).name .. (RANKS[rank] or (" " .. rank)) }
  end
  if #cards > 0 then
    state.choosing = true
    ctx:offer({ title = ctx:text("gauntlet-offer"), cards = cards })
    ctx:sound("perk_offer")
  else
    deal(ctx)
  end
end

---@param ctx Ctx
local function queue_offer(ctx)
  local owed = seats.key(ctx, "owed")
  ctx.state[owed] = (ctx.state[owed] or 0) + 1
end

---@param ctx Ctx
local function queue_offers_for_all(ctx)
  for seat = 1, ctx.seat_count do
    ctx:act_for(seat)
    queue_offer(ctx)
  end
end

game.rule("perk_dealer", {
  modes = schedule.MODES,
  state = { owed = 0, choosing = false, unpaid = false },
  timers = { deal = deal },
  on = {
    level_cleared = function(ctx, event)
      ctx.state.unpaid = false
      if event.level < schedule.LEVELS then
        queue_offers_for_all(ctx)
        ctx:after(math.min(PAUSE, ctx:stat("level_delay") * 0.6), "deal")
      end
    end,
    level_started = function(ctx)
      if ctx.state.unpaid then -- The previous level was skipped, so its offer has not been made.
        queue_offers_for_all(ctx)
      end
      ctx.state.unpaid = true
      deal(ctx)
    end,
    deal = function(ctx)
      queue_offer(ctx)
      ctx:after(0, "deal")
    end,
    card_chosen = function(ctx)
      ctx.state.choosing = false
      ctx:after(0, "deal")
    end,
  },
})
