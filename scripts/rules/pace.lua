-- The ball gets faster from level to level and through a rally. A new ball starts slow again.
local PER_LEVEL, PER_LEVEL_SQUARED = 1.4, 0.014 -- units a second; the squared term keeps the early gains small
local MAX_LEVELS = 59 -- Levels that other packs add after the sixtieth are no faster.
local PER_RETURN = game.tunable("speed per return", 3, { min = 0, max = 30 })
local MAX_RETURNS = 20

---@param ctx Ctx
---@param returns integer
local function set_pace(ctx, returns)
  ctx.state.returns = math.min(returns, MAX_RETURNS)
  local levels = math.min(ctx.level - 1, MAX_LEVELS)
  local for_level = (PER_LEVEL + PER_LEVEL_SQUARED * levels) * levels
  ctx:set_modifier("ball_speed", { add = for_level + PER_RETURN * ctx.state.returns }, nil, "all")
end

game.rule("pace", {
  modes = { "campaign" },
  state = { returns = 0 },
  on = {
    ball_served = function(ctx)
      set_pace(ctx, 0)
    end,
    paddle_hit = function(ctx)
      set_pace(ctx, ctx.state.returns + 1)
    end,
  },
})
