-- Speeds the ball up as the campaign's rule `pace` does, but faster, and narrows the paddle, because a run is short and
-- perks make the player strong.
local schedule = require("gauntlet.schedule")

local PER_LEVEL = 20 -- units a second
local LAST_FASTER = 15 -- The endless continuation keeps the speed and the paddle of this level.
local PER_RETURN = 5
local MAX_RETURNS = 25
local NARROWER = 0.026 -- the share of its width that the paddle loses with each level

---@param ctx Ctx
---@param returns integer
local function set_pace(ctx, returns)
  ctx.state.returns = math.min(returns, MAX_RETURNS)
  local for_level = PER_LEVEL * (math.min(ctx.level, LAST_FASTER) - 1)
  ctx:set_modifier("ball_speed", { add = for_level + PER_RETURN * ctx.state.returns }, nil, "all")
end

game.rule("gauntlet_pace", {
  modes = schedule.MODES,
  state = { returns = 0 },
  on = {
    level_started = function(ctx)
      ctx:set_modifier("paddle_width", { mul = 1 - NARROWER * (math.min(ctx.level, LAST_FASTER) - 1) }, nil, "all")
    end,
    ball_served = function(ctx)
      set_pace(ctx, 0)
    end,
    paddle_hit = function(ctx)
      set_pace(ctx, ctx.state.returns + 1)
    end,
  },
})
