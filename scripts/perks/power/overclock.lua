local perk = require("gauntlet.perk")

local FASTER, MAX_SMASHES = 0.03, 6

---@param ctx Ctx
---@param smashes integer
local function set_heat(ctx, smashes)
  ctx:state_for(ctx.this).smashes = smashes
  ctx:set_modifier("ball_speed", { mul = 1 + FASTER * smashes })
end

---@param ctx Ctx
local function cool(ctx)
  set_heat(ctx, 0)
end

perk.declare("overclock", "power", {
  name = "Overclock",
  description = "Energy fills twice as fast, but each smash makes balls 3% faster until the next serve.",
  glyph = "⚙",
  worth = 2,
  data = { gives = { "energy" }, has_price = true },
  modifiers = { energy_gain = { mul = 2 } },
  on = {
    smashed = function(ctx)
      set_heat(ctx, math.min((ctx:state_for(ctx.this).smashes or 0) + 1, MAX_SMASHES))
    end,
    level_started = cool,
    life_lost = cool,
    ball_served = cool,
  },
})
