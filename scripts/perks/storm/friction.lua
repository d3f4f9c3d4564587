local perk = require("gauntlet.perk")

local STEP = 0.1 -- seconds
local DISTANCE = 320
local MAX_A_STEP = 32 -- A mouse can move at any speed, and must not beat the keys.

perk.declare("friction", "storm", {
  name = "Friction",
  description = "Keep the paddle moving: each 3 lengths that it slides throw a bolt.",
  glyph = "⇌",
  worth = 6.5,
  data = { gives = { "lightning" }, changes_play = true },
  timers = {
    rub = function(ctx)
      local state, travel = ctx:state_for(ctx.this), math.min(perk.paddle_travel(ctx), MAX_A_STEP)
      if travel < 4 or not perk.is_in_rally(ctx) then
        return
      end
      local paddle = ctx:paddle()
      state.charge = (state.charge or 0) + travel
      local sparks = math.ceil(6 * state.charge / DISTANCE)
      ctx:sparks({ x = paddle.x, y = paddle.y + paddle.height, count = sparks, speed = 150, color = perk.COLORS.storm })
      if state.charge >= DISTANCE then
        state.charge = state.charge - DISTANCE
        perk.bolts(ctx, paddle, 1)
      end
    end,
  },
  on = { collected = perk.repeating(STEP, "rub") },
})
