local perk = require("gauntlet.perk")

local LEAST, STEP, PER_SECOND = 2, 0.25, 0.5

perk.declare("perpetual_motion", "combo", {
  name = "Perpetual Motion",
  description = "In a combo of 2 or more you gain half a cell a second, and 40% more of it outlasts the paddle.",
  glyph = "♾",
  worth = 6.5,
  data = { fuses = { "momentum", "battery" }, gives = { "energy" } },
  modifiers = { combo_kept = { add = 0.4 } },
  timers = {
    refill = function(ctx)
      if perk.combo(ctx) >= LEAST and perk.is_in_rally(ctx) then
        local paddle = ctx:paddle()
        ctx:emit("add_energy", { amount = PER_SECOND * STEP })
        ctx:sparks({ x = paddle.x, y = paddle.y, count = 3, speed = 140, color = perk.COLORS.combo })
      end
    end,
  },
  on = { collected = perk.repeating(STEP, "refill") },
})
