-- A choice of cards after each level of the campaign.
local DECK = { "long_reach", "scavenger", "sapper", "shield" }
local HAND = 3
-- Seconds to wait before the offer. It is long enough to read the level's bonus, and shorter than the campaign's
-- `level_delay`.
local PAUSE = 1.4

game.rule("spoils", {
  modes = { "base:campaign" },
  timers = {
    deal = function(ctx)
      -- The deck is copied because a table outside `ctx.state` must not change during play.
      local deck, cards = { table.unpack(DECK) }, {}
      for index = 1, HAND do
        cards[index] = { powerup = table.remove(deck, ctx:random(#deck)) }
      end
      ctx:offer({ title = ctx:text("offer-title"), cards = cards })
    end,
  },
  on = {
    level_cleared = function(ctx, event)
      if event.level ~= ctx.level_count then -- A card would be no use after the last level.
        ctx:after(PAUSE, "deal")
      end
    end,
  },
})
