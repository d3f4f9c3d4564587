local perk = require("gauntlet.perk")

local FIRST_PRICE = 10000 -- it doubles, so that no build earns lives without end

---@param ctx Ctx
local function settle(ctx)
  local state = ctx.state
  if ctx.score - state.from >= state.price then
    state.from, state.price = state.from + state.price, state.price * 2
    ctx:add_lives(1)
    ctx:sound("extra_life")
    ctx:popup("+1 ♥", ctx:paddle().x, ctx:paddle().y - 30, perk.COLORS.combo)
  end
  local share = math.max(math.min((ctx.score - state.from) / state.price, 1), 0)
  ctx:hud(ctx:text("gauntlet-hud-dividend"), math.floor(100 * share) .. "%", perk.COLORS.combo, share)
end

perk.declare("dividend", "combo", {
  name = "Dividend",
  description = "Your next 10,000 points earn a life. Each life after that costs double.",
  glyph = "$",
  state = { from = 0, price = FIRST_PRICE },
  on = {
    collected = function(ctx)
      ctx.state.from = ctx.score
      settle(ctx)
    end,
    combo = settle,
    ball_served = settle,
  },
})
