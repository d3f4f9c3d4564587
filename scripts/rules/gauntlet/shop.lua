-- The shop. In co-op each seat visits in turn, with a stock of its own and the coins that are left.
local cards = require("gauntlet.cards")
local coins = require("gauntlet.coins")
local deck = require("gauntlet.deck")
local schedule = require("gauntlet.schedule")
local services = require("gauntlet.services")

local PRICES = { common = 35, rare = 50, epic = 70 }
local PERKS, RARE_PERKS = 4, 1 -- how many perks are in stock, and how many of them are sure to be rare or better
local SALE = 0.6 -- a factor on the price of the last perk
local LEAVE_WORTH = 2.5 -- A bot keeps its coins rather than buy what is worth less.

game.event("open_shop", { description = "Opens the Gauntlet's shop for each seat in turn." })
game.event("perk_bought", { description = "A perk was bought in the shop. Its data has `perk` and `price`." })

---@param ctx Ctx
---@param seat integer
local function visit(ctx, seat)
  ctx:act_for(seat)
  local perks = deck.draw(ctx, RARE_PERKS, { rarity = "rare" })
  for _, id in ipairs(deck.draw(ctx, PERKS - #perks, { except = perks })) do
    perks[#perks + 1] = id
  end
  ctx.state.visit = { seat = seat, perks = perks, sold = {} }
  ctx:screen("wares")
  ctx:sound("shop_bell")
end

---@param ctx Ctx
---@param id string
---@param is_on_sale boolean
---@return ScreenItem
local function perk_card(ctx, id, is_on_sale)
  local card, is_sold = cards.of(ctx, id), ctx.state.visit.sold[id]
  local list_price = PRICES[ctx:definition(id).data.rarity or ""] or PRICES.common
  card.value, card.price = { perk = id }, coins.price(ctx, list_price * (is_on_sale and SALE or 1))
  if is_sold then
    card.card, card.marked, card.disabled = ctx:definition(id).name, ctx:text("shop-sold"), true
  elseif not deck.can_take(ctx, id) then
    card.disabled = ctx:text("shop-cannot-take")
  elseif is_on_sale then
    card.tag = ctx:text("shop-sale") .. " · " .. card.tag
  end
  return card
end

---@param ctx Ctx
---@param place integer
---@param service Service
---@return ScreenItem
local function service_button(ctx, place, service)
  local is_sold, bought = ctx.state.visit.sold[service.id], ctx.state.bought[service.id] or 0
  return {
    button = ctx:text("service-" .. service.id),
    tooltip = ctx:text("service-" .. service.id .. "-rule"),
    art = service.art,
    color = service.color,
    price = coins.price(ctx, service.price + (service.dearer or 0) * bought),
    value = { service = place },
    marked = is_sold,
    disabled = is_sold,
    worth = service.worth(ctx),
  }
end

---@param ctx Ctx
---@return Screen
local function shop(ctx)
  local perks, stock, buttons = ctx.state.visit.perks, {}, {}
  for place, id in ipairs(perks) do
    stock[place] = perk_card(ctx, id, place == #perks)
  end
  for place, service in ipairs(services) do
    buttons[place] = service_button(ctx, place, service)
  end
  return {
    title = ctx:text("stop-shop"),
    text = ctx:text("shop-lives", { lives = ctx.lives }),
    seat = ctx.state.visit.seat,
    funds = coins.of(ctx),
    closes = false,
    items = { { row = stock }, { row = buttons } },
    footer = { { button = ctx:text("shop-leave"), back = true, worth = LEAVE_WORTH } },
  }
end

game.rule("gauntlet_shop", {
  modes = schedule.MODES,
  state = { bought = {} }, -- how many times each service was bought
  screens = { wares = shop },
  on = {
    open_shop = function(ctx)
      visit(ctx, 1)
    end,
    card_chosen = function(ctx, event)
      local state, ware = ctx.state, event.value or {}
      local service = services[ware.service]
      coins.add(ctx, -(event.price or 0))
      if ware.perk then
        state.visit.sold[ware.perk] = true
        ctx:emit("perk_bought", { perk = ware.perk, price = event.price })
      elseif service then
        state.visit.sold[service.id], state.bought[service.id] = true, (state.bought[service.id] or 0) + 1
        service.buy(ctx)
        ctx:sound("coin")
      elseif state.visit.seat < ctx.seat_count then
        visit(ctx, state.visit.seat + 1)
      end
    end,
  },
})
