-- The bank matches every coin that a run earns. Before a run, those coins buy wares that every later run starts with.
local UPGRADES = {
  { id = "pouch", prices = { 10, 25, 50 } },
  { id = "heavy", prices = { 30, 70 } },
  { id = "shrapnel", prices = { 40, 90 } },
  { id = "lens", prices = { 25, 60 } },
  { id = "scope", prices = { 15 } },
  { id = "heart", prices = { 35, 80 } },
}

game.rule("workshop", {
  modes = { "volley" },
  profile = { coins = 0, owned = {} },
  -- If two games buy the same upgrade at once, it must not go up twice and pass its last price.
  profile_merge = { owned = "max" },
  screens = {
    workshop = function(ctx)
      local cards = {}
      for place, upgrade in ipairs(UPGRADES) do
        local owned = ctx.profile.owned[upgrade.id] or 0
        local price = upgrade.prices[owned + 1]
        cards[place] = {
          powerup = upgrade.id,
          value = upgrade.id,
          price = price,
          tag = owned .. " / " .. #upgrade.prices,
          marked = not price and ctx:text("workshop-complete"),
          read_only = not price,
        }
      end
      return {
        title = ctx:text("workshop-title"),
        text = ctx:text("workshop-text"),
        funds = ctx.profile.coins,
        closes = false,
        items = { { grid = cards } },
        footer = { { button = ctx:text("workshop-start"), back = true, selected = true } },
      }
    end,
  },
  on = {
    game_started = function(ctx)
      for _, upgrade in ipairs(UPGRADES) do
        for _ = 1, ctx.profile.owned[upgrade.id] or 0 do
          ctx:grant(upgrade.id)
        end
      end
      ctx:screen("workshop")
    end,
    card_chosen = function(ctx, event)
      if event.price then
        ctx.profile.coins = ctx.profile.coins - event.price
        ctx.profile.owned[event.value] = (ctx.profile.owned[event.value] or 0) + 1
      end
    end,
    coins_earned = function(ctx, event)
      ctx.profile.coins = ctx.profile.coins + event.data
    end,
  },
})
