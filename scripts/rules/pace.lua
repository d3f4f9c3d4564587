-- The ball gets faster from level to level and through a rally. A new ball starts slow again.
local PER_LEVEL = 2.4 -- units a second
local PER_RETURN = 3
local MOST_RETURNS = 20

---@param ctx Ctx
---@param returns integer
local function set_pace(ctx, returns)
  ctx.state.returns = math.min(returns, MOST_RETURNS)
  ctx:set_modifier("ball_speed", { add = PER_LEVEL * (ctx.level - 1) + PER_RETURN * ctx.state.returns })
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
