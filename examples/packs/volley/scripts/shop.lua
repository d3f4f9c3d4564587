-- The run's coins, and the shop between stages that takes them.
local field = require("field")
local wares = require("wares")

local STOCK = 4
local COINS_A_STAGE = 18 -- for a run that starts at a later stage, as those of `rebote balance` do

local function add_coins(ctx, coins)
  ctx.state.coins = ctx.state.coins + coins
  ctx:hud(ctx:text("hud-coins"), ctx.state.coins, "#ffd84f")
end

local function open_shop(ctx)
  local stock = { table.unpack(wares) }
  while #stock > STOCK do
    table.remove(stock, ctx:random(#stock))
  end
  ctx:screen("shop", stock)
end

game.rule("shop", {
  modes = { "volley" },
  state = { coins = 0, bought = {} },
  screens = {
    shop = function(ctx, stock)
      local cards = {}
      for place, id in ipairs(stock) do
        local data, owned = ctx:definition(id).data, #ctx:effects(id)
        cards[place] = {
          powerup = id,
          value = id,
          price = data.price + 2 * (ctx.state.bought[id] or 0),
          tag = owned > 0 and ctx:text("shop-owned", { count = owned }) or nil,
          disabled = owned >= data.most and ctx:text("shop-sold-out"),
        }
      end
      return {
        title = ctx:text("shop-title"),
        text = ctx:text("shop-text"),
        funds = ctx.state.coins,
        closes = false,
        items = { { grid = cards } },
        footer = { { button = ctx:text("shop-leave"), back = true } },
      }
    end,
  },
  on = {
    level_started = function(ctx)
      local skipped = ctx.state.begun and 0 or ctx.level - 1
      ctx.state.begun = true
      add_coins(ctx, COINS_A_STAGE * skipped)
      if skipped > 0 then
        open_shop(ctx)
      end
    end,
    coins_earned = function(ctx, event)
      add_coins(ctx, event.data)
    end,
    level_cleared = function(ctx)
      if ctx.level < field.STAGES then
        open_shop(ctx)
      end
    end,
    card_chosen = function(ctx, event)
      if event.price then
        ctx.state.bought[event.value] = (ctx.state.bought[event.value] or 0) + 1
        add_coins(ctx, -event.price)
      end
    end,
  },
})
