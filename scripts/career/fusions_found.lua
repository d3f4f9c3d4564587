-- Remembers every fusion that the player has made.
local schedule = require("gauntlet.schedule")

game.rule("fusions_found", {
  modes = schedule.MODES,
  profile = { found = {} },
  on = {
    collected = function(ctx, event)
      if (ctx:definition(event.powerup).data or {}).fuses then
        ctx.profile.found[event.powerup] = true
      end
    end,
  },
})
