-- Left alone, a full swarm would eat a picture in a second. This holds it to a pace that rises with its size, by
-- making hits duds, and shrinks the balls so that it flows.
local SLOWEST = game.tunable("share a second, at least", 0.004, { min = 0.001, max = 0.1, step = 0.001 })
local FASTEST = game.tunable("share a second, at most", 0.024, { min = 0.005, max = 0.5, step = 0.001 })
local BEAT = 0.1 -- seconds between adjustments
local LEAST_BITE = 0.001
local CROWD, CROWDED_SIZE = 100, 0.4

---@param ctx Ctx
local function adjust(ctx)
  local own, balls = ctx.level_state, math.max(ctx.balls, 1)
  local pace = SLOWEST + (FASTEST - SLOWEST) * math.sqrt(balls / ctx:stat("max_balls"))
  local allowed = math.max(BEAT * pace * own.total, 2)
  local broken = math.max(own.left - ctx.bricks_left, 1)
  -- The square root damps it, and a split is allowed for before it has done any harm.
  local change = math.sqrt(math.max(0.25, math.min(allowed / broken, 2))) * math.min(own.balls / balls, 1)
  own.bite = balls < CROWD and 1 or math.max(LEAST_BITE, math.min(own.bite * change, 1))
  own.left, own.balls = ctx.bricks_left, balls
  ctx:set_modifier("dud_chance", { add = 1 - own.bite }, "level")
  if balls >= CROWD then
    ctx:set_modifier("ball_radius", { mul = CROWDED_SIZE }, "level")
  end
end

game.rule("storm_erosion", {
  modes = { "storm" },
  on = {
    level_started = function(ctx)
      local own = ctx.level_state
      own.total, own.left, own.balls, own.bite = ctx.bricks_left, ctx.bricks_left, 1, 1
      ctx:every(BEAT, "adjust", nil, "level")
    end,
    life_lost = function(ctx)
      ctx:set_modifier("ball_radius", nil, "level")
    end,
  },
  timers = { adjust = adjust },
})
