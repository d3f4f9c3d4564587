-- Deals a hand of perks after each level but the last. Each seat has perks and hands of its own. Hands come one at a
-- time, because each choice changes what can be offered next.
local coins = require("gauntlet.coins")
local conditions = require("gauntlet.conditions")
local deck = require("gauntlet.deck")
local hand_screen = require("gauntlet.screens.hand")
local schedule = require("gauntlet.schedule")

local PAUSE = 1.4 -- seconds: time to read the level's bonus
local SHORTEST_PAUSE = 0.05 -- With less time than this, the next level could start before a timer fires.
local REROLL_PRICE, MORE_EACH_REROLL = 6, 4
local SKIP_PAY = 15
local LESS_RARE = { epic = "rare", rare = "common" }

game.event("deal", { description = "Asks for one more hand for its seat. Its data can have a least `rarity`." })
game.event("deal_next", { description = "Has the Gauntlet's dealer show the next hand that is owed, if any." })
game.event("hands_dealt", { description = "The hands that follow a cleared level, if it has any, are all done with." })
game.event("charm_hand", { description = "Makes the hand after the next level epic, for its seat." })
game.stat("hand_size", { description = "How many perks a hand has.", default = 3, min = 1, max = 5 })
game.stat("free_rerolls", { description = "How many rerolls of each hand cost nothing.", min = 0, max = 9 })

--- Draws a hand's perks. If too few are rare enough, or differ from the last ones, others make up the number.
---@param ctx Ctx
---@param hand Hand
---@return string[]
local function draw(ctx, hand)
  local size, perks, except = math.floor(ctx:stat("hand_size")), {}, { table.unpack(hand.perks) }
  local rarity = hand.rarity or "common"
  while rarity and #perks < size do
    for _, id in ipairs(deck.draw(ctx, size - #perks, { rarity = rarity, except = except })) do
      perks[#perks + 1], except[#except + 1] = id, id
    end
    rarity = LESS_RARE[rarity]
  end
  return table.move(hand.perks, 1, math.min(#hand.perks, size - #perks), #perks + 1, perks)
end

---@param ctx Ctx
---@param hand Hand
local function refill(ctx, hand)
  local paid = hand.rerolls - math.floor(ctx:stat("free_rerolls"))
  hand.perks, hand.skip_pay = draw(ctx, hand), SKIP_PAY
  hand.reroll_price = paid < 0 and 0 or coins.price(ctx, REROLL_PRICE + MORE_EACH_REROLL * paid)
end

---@param ctx Ctx
local function deal_next(ctx)
  local state = ctx.state
  -- No tick passes while a hand shows, so one from an earlier tick was closed with no choice.
  if state.hand and state.hand_tick == ctx.tick then
    return
  end
  state.hand = nil
  while #state.queue > 0 do
    local hand = table.remove(state.queue, 1)
    hand.perks, hand.rerolls = {}, 0
    ctx:act_for(hand.seat)
    refill(ctx, hand)
    if #hand.perks > 0 then
      state.hand, state.hand_tick = hand, ctx.tick
      ctx:screen("hand")
      ctx:sound("perk_offer")
      return
    end
  end
  if ctx.level_state.is_due then
    ctx.level_state.is_due = false
    ctx:emit("hands_dealt")
  end
end

--- Owes each seat a hand. The seats take turns to go first.
---@param ctx Ctx
---@param rarity Rarity?
local function owe_all(ctx, rarity)
  local state = ctx.state
  for turn = 0, ctx.seat_count - 1 do
    local seat = (ctx.level - 1 + turn) % ctx.seat_count + 1
    table.insert(state.queue, { seat = seat, rarity = state.charmed[seat] and "epic" or rarity })
    state.charmed[seat] = nil
  end
end

---@param ctx Ctx
local function end_pause(ctx)
  ctx.level_state.is_due = true
  deal_next(ctx)
end

game.rule("perk_dealer", {
  modes = schedule.MODES,
  priority = -10, -- The opening hands come after any other screen before the run.
  state = { queue = {}, charmed = {}, unpaid = false },
  timers = { deal = deal_next, end_pause = end_pause },
  screens = {
    hand = function(ctx)
      return ctx.state.hand and hand_screen(ctx, ctx.state.hand)
    end,
  },
  on = {
    game_started = function(ctx)
      for _ = 1, conditions.of(ctx, 1).opening_hands do
        owe_all(ctx)
      end
      ctx:emit("deal_next")
    end,
    level_started = function(ctx)
      local state = ctx.state
      if state.hand and state.hand_tick == 0 then -- The screens before the run were skipped, as a test does.
        state.hand, state.queue = nil, {}
      end
      if state.unpaid then -- The previous level was skipped, so its hand has not been dealt.
        owe_all(ctx)
      end
      state.unpaid = true
      deal_next(ctx)
    end,
    level_cleared = function(ctx, event)
      ctx.state.unpaid = false
      if event.level ~= schedule.length(ctx) then
        owe_all(ctx, ctx.level_data.boss and "rare" or conditions.of(ctx, event.level).rarity)
      end
      local pause = math.min(PAUSE, ctx:stat("level_delay") * 0.6)
      if pause < SHORTEST_PAUSE then
        end_pause(ctx)
      else
        ctx:after(pause, "end_pause", nil, "level")
      end
    end,
    deal = function(ctx, event)
      local rarity = type(event.data) == "table" and event.data.rarity
      table.insert(ctx.state.queue, 1, { seat = ctx.seat, rarity = LESS_RARE[rarity] and rarity or nil })
      ctx:after(0, "deal")
    end,
    deal_next = deal_next,
    charm_hand = function(ctx)
      ctx.state.charmed[ctx.seat] = true
    end,
    card_chosen = function(ctx, event)
      local hand, choice = ctx.state.hand, type(event.value) == "table" and event.value or {}
      if choice.reroll then
        coins.add(ctx, -(event.price or 0))
        hand.rerolls = hand.rerolls + 1
        refill(ctx, hand)
        ctx:sound("perk_offer")
        return
      elseif choice.skip then
        coins.add(ctx, hand.skip_pay)
        ctx:sound("coin")
      end
      ctx.state.hand = nil
      -- As an event, this waits for what the chosen perk does, which can be to ask for more hands.
      ctx:emit("deal_next")
    end,
  },
})
