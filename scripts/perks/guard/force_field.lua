local energy = require("ability.energy")
local perk = require("gauntlet.perk")

local LEAST = 1 -- cells

perk.declare("force_field", "guard", {
  name = "Force Field",
  description = "Once a level, a meter with at least 1 cell empties to throw your last ball back.",
  glyph = "◠",
  worth = 7,
  data = { fuses = { "overflow", "long_arms" }, likes = { "energy" }, saves = true, changes_play = true },
  priority = -1, -- A save that costs nothing is used first.
  on = {
    last_ball_lost = function(ctx, event)
      local level, cells, y = perk.for_level(ctx), energy.of(ctx), ctx.height - 5
      if ctx.balls == 0 and cells >= LEAST and not level.is_spent then
        level.is_spent = true
        ctx:emit("add_energy", { amount = -cells })
        ctx:beam({ x = 0, y = y, to_x = ctx.width, to_y = y, width = 6, jagged = true, color = perk.COLORS.power })
        perk.rescue(ctx, "force_field", event.data.x)
      end
    end,
  },
})
