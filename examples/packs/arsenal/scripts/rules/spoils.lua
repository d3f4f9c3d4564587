-- A choice of cards after each level of the campaign.
local DECK = { "long_reach", "scavenger", "sapper", "shield" }
local HAND = 3
local PAUSE = 1.4 -- seconds: time to read the level's bonus, yet within the campaign's `level_delay`

game.rule("spoils", {
  modes = { "base:campaign" },
  timers = {
    deal = function(ctx)
      local deck, cards = { table.unpack(DECK) }, {} -- a copy: tables outside `ctx.state` must not change
      for index = 1, HAND do
        cards[index] = { powerup = table.remove(deck, ctx:random(#deck)) }
      end
      ctx:offer({ title = ctx:text("offer-title"), cards = cards })
    end,
  },
  on = {
    level_cleared = function(ctx, event)
      if event.level ~= ctx.level_count then -- a card is no use after the last
        ctx:after(PAUSE, "deal")
      end
    end,
  },
})
