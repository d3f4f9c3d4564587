-- A power-up receives `collected` and `capsule_missed` only for itself. This rule emits events of its own, so that
-- perks can react to any capsule.
local schedule = require("gauntlet.schedule")

game.event("capsule_caught", { description = "Its data has `x`, `y`, `powerup` and, if it lasts, `effect`." })
game.event("good_capsule_missed", { description = "A good capsule has fallen past the paddle, at its data's `x`." })

game.rule("perk_catches", {
  modes = schedule.MODES,
  on = {
    collected = function(ctx, event)
      if event.caught then
        ctx:emit("capsule_caught", { x = event.x, y = event.y, powerup = event.powerup, effect = event.effect })
      end
    end,
    capsule_missed = function(ctx, event)
      if not ctx:definition(event.powerup).bad then
        ctx:emit("good_capsule_missed", { x = event.x })
      end
    end,
  },
})
