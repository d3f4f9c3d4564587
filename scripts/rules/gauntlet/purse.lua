-- Keeps the run's coins, and shows them on the HUD. Other scripts reach it through gauntlet/coins.lua.
local coins = require("gauntlet.coins")
local schedule = require("gauntlet.schedule")

local MOST = 9999
local CLEAR_OF_PADDLE = 125 -- A gain is shown at least this far above the floor.

game.stat("coin_gain", { description = "A factor on the coins that play earns.", default = 1, min = 0, max = 100 })
game.stat("shop_prices", { description = "A factor on what wares and rerolls cost.", default = 1, min = 0, max = 100 })
game.event("add_coins", { description = "Adds its data's `amount` of coins, and shows that at any `x` and `y`." })
game.event("coins_changed", { description = "Its data has the change as `amount`, and the new `total`." })

---@param ctx Ctx
local function show(ctx)
  ctx:hud(ctx:text("gauntlet-hud-coins"), ctx.state.coins, coins.COLOR)
end

game.rule("gauntlet_purse", {
  modes = schedule.MODES,
  priority = 5,
  -- `fraction` carries over what a factor leaves short of a whole coin.
  state = { coins = 0, fraction = 0 },
  on = {
    level_started = show,
    add_coins = function(ctx, event)
      local state, data = ctx.state, event.data
      if type(data) ~= "table" or type(data.amount) ~= "number" then
        return
      end
      local total = math.max(0, math.min(state.coins + state.fraction + data.amount, MOST))
      local change = math.floor(total) - state.coins
      state.coins, state.fraction = math.floor(total), total % 1
      if change == 0 then
        return
      end
      show(ctx)
      ctx:emit("coins_changed", { amount = change, total = state.coins })
      if change > 0 and type(data.x) == "number" and type(data.y) == "number" then
        local x = math.max(70, math.min(data.x, ctx.width - 70))
        local y = math.min(data.y + 24, ctx.height - CLEAR_OF_PADDLE)
        ctx:popup(ctx:text("gauntlet-coins-gained", { coins = change }), x, y, coins.COLOR)
        ctx:sound("coin", { x = x })
      end
    end,
  },
})
