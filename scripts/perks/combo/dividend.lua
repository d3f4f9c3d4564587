local perk = require("gauntlet.perk")
local seats = require("shared.seats")

local FIRST_PRICE = 10000 -- The price doubles each time, so that no set of perks can earn lives without end.

---@param ctx Ctx
---@return integer points that the running seat has scored itself
local function own_score(ctx)
  return ctx:seats()[ctx.seat].own_score
end

---@param ctx Ctx
local function update_progress(ctx)
  local state, score = ctx.state, own_score(ctx)
  local from, price = seats.key(ctx, "from"), seats.key(ctx, "price")
  state[from], state[price] = state[from] or score, state[price] or FIRST_PRICE
  if score - state[from] >= state[price] then
    state[from], state[price] = state[from] + state[price], state[price] * 2
    ctx:add_lives(1)
    ctx:sound("extra_life")
    ctx:popup("+1 ♥", ctx:paddle().x, ctx:paddle().y - 30, perk.COLORS.combo)
  end
  local share = math.max(math.min((score - state[from]) / state[price], 1), 0)
  local label = ctx:text("gauntlet-hud-dividend") .. (ctx.seat_count > 1 and " " .. ctx.seat or "")
  ctx:hud(label, math.floor(100 * share) .. "%", perk.COLORS.combo, share)
end

perk.declare("dividend", "combo", {
  name = "Dividend",
  description = "Your next 10,000 points earn a life. Each life after that costs double.",
  glyph = "$",
  worth = 7.5,
  data = { rarity = "epic", likes = { "redline", "high_roller" } },
  state = { from = 0, price = FIRST_PRICE },
  on = {
    collected = function(ctx)
      ctx.state[seats.key(ctx, "from")] = own_score(ctx)
      update_progress(ctx)
    end,
    combo = update_progress,
    ball_served = update_progress,
  },
})
