-- A power-up hears `collected` only for itself, so perks learn of other capsules from this.
local course = require("gauntlet.course")

game.event("capsule_caught", { description = "Its data has `x`, `y`, `powerup` and, if it lasts, `effect`." })

game.rule("perk_catches", {
  modes = course.MODES,
  on = {
    collected = function(ctx, event)
      if event.caught then
        ctx:emit("capsule_caught", { x = event.x, y = event.y, powerup = event.powerup, effect = event.effect })
      end
    end,
  },
})
