-- After each level but the last, a choice of one perk in three. See gauntlet/perk.lua for what makes a perk.
local course = require("gauntlet.course")

local HAND = 3
local PAUSE = 1.4 -- seconds: time to read the level's bonus
local LEAN, MOST_LEAN = 0.3, 1.2 -- extra weight for each perk held of a card's family
local UNLOCKED = 0.5 -- extra weight for a card that had needs, as the player has worked for it
local VARIETY = 0.35 -- a factor on the weights of a family that the hand already shows
local RANKS = { "", " II", " III", " IV", " V" }

game.event("deal", { description = "Asks the Gauntlet's dealer for one more hand of perks." })

---@param ctx Ctx
---@param powerups PowerUp[]
---@return table<string, integer> held how many of each perk, and of each word that perks give
---@return table<string, integer> families how many of each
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
---@return string id of a card, which leaves the deck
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

---Hands come one at a time, since each choice changes what can be offered next.
---@param ctx Ctx
local function deal(ctx)
  local state = ctx.state
  if state.choosing or state.owed == 0 then
    return
  end
  state.owed = state.owed - 1
  local powerups, deck, cards = ctx:all_powerups(), {}, {}
  local held, families = holdings(ctx, powerups)
  for _, powerup in ipairs(powerups) do
    if can_take(ctx, powerup, held) then
      local family = powerup.data.family
      local lean = math.min(LEAN * (families[family or ""] or 0), MOST_LEAN)
      deck[#deck + 1] = { id = powerup.id, family = family, weight = 1 + lean + (powerup.data.needs and UNLOCKED or 0) }
    end
  end
  for place = 1, math.min(HAND, #deck) do
    local id = draw(ctx, deck)
    local rank = (held[id] or 0) + 1
    cards[place] = { powerup = id, name = ctx:definition(id).name .. (RANKS[rank] or (" " .. rank)) }
  end
  if #cards > 0 then
    state.choosing = true
    ctx:offer({ title = ctx:text("gauntlet-offer"), cards = cards })
    ctx:sound("perk_offer")
  end
end

---@param ctx Ctx
local function owe(ctx)
  ctx.state.owed = ctx.state.owed + 1
end

game.rule("perk_dealer", {
  modes = course.MODES,
  state = { owed = 0, choosing = false, unpaid = false },
  timers = { deal = deal },
  on = {
    level_cleared = function(ctx, event)
      ctx.state.unpaid = false
      if event.level < course.LEVELS then
        owe(ctx)
        ctx:after(math.min(PAUSE, ctx:stat("level_delay") * 0.6), "deal")
      end
    end,
    level_started = function(ctx)
      if ctx.state.unpaid then -- the last level was skipped
        owe(ctx)
      end
      ctx.state.unpaid = true
      deal(ctx)
    end,
    deal = function(ctx)
      owe(ctx)
      ctx:after(0, "deal")
    end,
    card_chosen = function(ctx)
      ctx.state.choosing = false
      ctx:after(0, "deal")
    end,
  },
})
