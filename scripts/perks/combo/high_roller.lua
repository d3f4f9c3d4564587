local perk = require("gauntlet.perk")

perk.declare("high_roller", "combo", {
  name = "High Roller",
  description = "Breaks score 25% more, and the combo multiplier can go 4 higher.",
  glyph = "♠",
  data = { most = 3 },
  modifiers = { combo_limit = { add = 4 }, score_factor = { add = 0.25 } },
  on = {
    combo = function(ctx, event)
      local combo = event.data
      if combo.length == math.floor(ctx:stat("combo_limit")) and ctx.level_state.shown ~= ctx.tick then
        ctx.level_state.shown = ctx.tick
        perk.announce(ctx, "high_roller", combo.x, combo.y)
      end
    end,
  },
})
