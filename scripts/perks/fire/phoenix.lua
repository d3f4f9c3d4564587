local perk = require("gauntlet.perk")

local BRICKS, LIVES = 16, 2

--- Runs just before a life is lost.
---@param ctx Ctx
---@param x number
local function blaze(ctx, x)
  local state, y = ctx:state_for(ctx.this), ctx.height - 10
  ctx:emit("set_fire", { x = x, y = y, count = BRICKS })
  ctx:sparks({ x = x, y = y, count = 80, speed = 640, color = perk.COLORS.fire })
  if ctx.lives == 1 and not state.has_risen then
    state.has_risen = true
    ctx:add_lives(LIVES)
    ctx:ring(x, y, 600, perk.COLORS.fire)
    ctx:banner(ctx:definition("phoenix").name, ("%d ♥"):format(LIVES))
    ctx:sound("perk_fused")
  end
end

perk.declare("phoenix", "fire", {
  name = "Phoenix",
  description = "Each lost life sets 16 bricks on fire. Lose the last, and you rise once with 2.",
  glyph = "⚜",
  worth = 9,
  data = { fuses = { "last_stand", "scorched_earth" }, gives = { "fire" }, saves = true },
  priority = -10, -- This runs after everything that could save the ball.
  on = {
    last_ball_lost = function(ctx, event)
      if ctx.balls == 0 then
        blaze(ctx, event.data.x)
      end
    end,
    fuse_ran_out = function(ctx)
      blaze(ctx, ctx.width / 2)
    end,
  },
})
