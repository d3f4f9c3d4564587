local perk = require("gauntlet.perk")

local STEP = 0.25 -- seconds. Lives can come and go with no event.
local WIDER, HITS = 1.4, 2

---@type ArtPart[]
local AURA = { { shape = "round", width = 1.08, height = 2, fill = 0, rim = 1.5, pulse = 1.4 } }

perk.declare("last_stand", "guard", {
  name = "Last Stand",
  description = "On your last life, the paddle is 40% wider and balls hit 2 harder.",
  glyph = "⚑",
  worth = 4.5,
  data = { likes = { "all_or_nothing", "blood_pact" }, saves = true },
  timers = {
    watch = function(ctx)
      local state, is_last = ctx:state_for(ctx.this), ctx.lives == 1
      if is_last == (state.is_last or false) then
        return
      end
      state.is_last = is_last
      ctx:set_modifier("paddle_width", is_last and { mul = WIDER } or nil)
      ctx:set_modifier("ball_damage", is_last and { add = HITS } or nil)
      ctx:draw("aura", { on = "paddle", art = AURA, color = perk.COLORS.guard, visible = is_last, owner = ctx.this })
      if is_last then
        perk.announce(ctx, "last_stand", ctx:paddle().x, ctx:paddle().y - 20)
      end
    end,
  },
  on = { collected = perk.repeating(STEP, "watch") },
})
