local perk = require("gauntlet.perk")

perk.declare("momentum", "combo", {
  name = "Momentum",
  description = "30% of your combo outlasts each touch of the paddle.",
  glyph = "∞",
  worth = 2.5,
  data = { most = 3, likes = { "combo" } },
  modifiers = { combo_kept = { add = 0.3 } },
  priority = -1, -- This runs after `combo_scoring` has shortened the combo.
  on = {
    paddle_hit = function(ctx, event)
      local kept = perk.combo(ctx)
      if kept > 0 and ctx.level_state.shown ~= ctx.tick then
        ctx.level_state.shown = ctx.tick
        ctx:popup("∞ " .. kept, event.x, event.y - 24, perk.COLORS.combo)
      end
    end,
  },
})
