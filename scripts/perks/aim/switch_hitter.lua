local perk = require("gauntlet.perk")

local MAX_BOLTS = 3

perk.declare("switch_hitter", "aim", {
  name = "Switch Hitter",
  description = "Return with the paddle's left and right halves in turn, for 1, 2, then 3 bolts each.",
  glyph = "⇄",
  worth = 6,
  data = { gives = { "lightning" }, changes_play = true },
  on = {
    paddle_hit = function(ctx, event)
      local state, side = ctx:state_for(ctx.this), event.offset < 0 and -1 or 1
      state.streak = state.side == -side and math.min(state.streak + 1, MAX_BOLTS) or 0
      state.side = side
      perk.bolts(ctx, event, state.streak)
      local arrow = { shape = "triangle", x = -0.25 * side, y = -1.1, size = 0.6, angle = 180, fill = 1.6, pulse = 1.5 }
      ctx:draw("next half", { on = "paddle", art = { arrow }, color = perk.COLORS.aim, owner = ctx.this })
    end,
  },
})
