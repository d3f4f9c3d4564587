-- A power-up receives `collected` only for itself. This rule emits `capsule_caught` so that perks can react to any
-- capsule.
local schedule = require("gauntlet.schedule")

game.event("capsule_caught", { description = "Its data has `x`, `y`, `powerup` and, if it lasts, `effect`." })

game.rule("perk_catches", {
  modes = schedule.MODES,
  on = {
    collected = function(ctx, event)
      if event.caught then
        ctx:emit("capsule_caught", { x = event.x, y = event.y, powerup = event.powerup, effect = event.effect })
      end
    end,
  },
})
