-- Offers a choice of upgrades between waves.
local PAUSE = 0.8 -- seconds for the last insect's sparks to settle; less than `level_delay`

game.rule("refit", {
  modes = { "invasion" },
  timers = {
    offer = function(ctx)
      ctx:offer({
        title = ctx:text("offer-title"),
        cards = {
          { powerup = "rapid" },
          { powerup = "barrel" },
          { powerup = "heavy" },
          { powerup = "base:extra_life", text = ctx:text("card-life") },
        },
      })
    end,
  },
  on = {
    level_cleared = function(ctx, event)
      if event.level ~= ctx.level_count then
        ctx:after(PAUSE, "offer")
      end
    end,
  },
})
