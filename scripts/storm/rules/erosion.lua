-- Limits how fast the balls break the picture, since a full swarm would otherwise clear it in a second. The allowed
-- rate rises with the number of balls. The rule enforces it through `dud_chance`, the chance that a hit does no
-- damage. It also shrinks the balls when there are many, so that they flow through gaps.
local SLOWEST = game.tunable("share a second, at least", 0.004, { min = 0.001, max = 0.1, step = 0.001 })
local FASTEST = game.tunable("share a second, at most", 0.024, { min = 0.005, max = 0.5, step = 0.001 })
local ADJUST_EVERY = 0.1 -- seconds between adjustments
local MIN_DAMAGE_CHANCE = 0.001
local CROWD, CROWDED_SIZE = 100, 0.4

---@param ctx Ctx
local function adjust(ctx)
  local state, balls = ctx.level_state, math.max(ctx.balls, 1)
  local pace = SLOWEST + (FASTEST - SLOWEST) * math.sqrt(balls / ctx:stat("max_balls"))
  local allowed = math.max(ADJUST_EVERY * pace * state.total, 2)
  local broken = math.max(state.left - ctx.bricks_left, 1)
  -- `bite` is the fraction of hits that do damage. The square root damps its correction. The second factor lowers it
  -- as soon as the balls multiply, before the new ones have broken anything.
  local change = math.sqrt(math.max(0.25, math.min(allowed / broken, 2))) * math.min(state.balls / balls, 1)
  state.bite = balls < CROWD and 1 or math.max(MIN_DAMAGE_CHANCE, math.min(state.bite * change, 1))
  state.left, state.balls = ctx.bricks_left, balls
  ctx:set_modifier("dud_chance", { add = 1 - state.bite }, "level")
  if balls >= CROWD then
    ctx:set_modifier("ball_radius", { mul = CROWDED_SIZE }, "level")
  end
end

game.rule("storm_erosion", {
  modes = { "storm" },
  on = {
    level_started = function(ctx)
      local state = ctx.level_state
      state.total, state.left, state.balls, state.bite = ctx.bricks_left, ctx.bricks_left, 1, 1
      ctx:every(ADJUST_EVERY, "adjust", nil, "level")
    end,
    life_lost = function(ctx)
      ctx:set_modifier("ball_radius", nil, "level")
    end,
  },
  timers = { adjust = adjust },
})
