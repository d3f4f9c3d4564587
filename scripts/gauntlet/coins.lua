-- The run's coins. Players in co-op share one purse, which the rule `gauntlet_purse` keeps.
local coins = { COLOR = "#ffc94a" }

---@param ctx Ctx
---@return integer
function coins.of(ctx)
  return ctx:state_of("base:gauntlet_purse").coins or 0
end

--- Adds exactly this many coins, or takes them if it is negative. It queues an event, so `coins.of` changes only after
--- the running handler.
---@param ctx Ctx
---@param amount integer
function coins.add(ctx, amount)
  ctx:emit("base:add_coins", { amount = amount })
end

--- Pays the running seat for good play at a place on the field. The stat `coin_gain` multiplies the amount.
---@param ctx Ctx
---@param amount number
---@param x number
---@param y number
function coins.earn(ctx, amount, x, y)
  ctx:emit("base:add_coins", { amount = amount * ctx:stat("base:coin_gain"), x = x, y = y })
end

--- Returns what something costs the running seat.
---@param ctx Ctx
---@param list_price number
---@return integer
function coins.price(ctx, list_price)
  return math.floor(list_price * ctx:stat("base:shop_prices") + 0.5)
end

return coins
