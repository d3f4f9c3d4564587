-- Drops capsules on a timer. A chance for each broken brick, as in the campaign, would drop hundreds at once.
local EVERY = game.tunable("seconds between capsules", 2.4, { min = 0.5, max = 10, step = 0.1 })
-- With fewer balls than this, the next capsule is a Geyser.
local FEW = game.tunable("few balls", 40, { min = 0, max = 200 })
local MANY = 6000 -- With fewer balls than this, every other capsule is a Threefold.
local RESCUES = game.tunable("Geysers for a life", 4, { min = 1, max = 20 })
-- A capsule appears this far to one side of the paddle, so that the player has to move to catch it.
local NEAREST, FURTHEST = 110, 250
local HEIGHT = 330 -- how far above the paddle a capsule appears
local MARGIN = 140

---@param ctx Ctx
local function supply(ctx)
  local state, paddle, first = ctx.level_state, ctx:paddle(), ctx:all_balls(1)[1]
  if not first or (first.held and ctx.balls == 1) then
    return
  end
  state.dropped = (state.dropped or 0) + 1
  local powerup, aside = ctx:random_powerup(), NEAREST + (FURTHEST - NEAREST) * ctx:random()
  if ctx.balls < FEW and (state.rescues or 0) < RESCUES and ctx.time >= (state.next_rescue or 0) then
    powerup, aside = "storm_spray", NEAREST
    state.rescues, state.next_rescue = (state.rescues or 0) + 1, ctx.time + 1.5 * EVERY
  elseif ctx.balls < MANY and state.dropped % 2 == 0 then
    powerup = "storm_triple"
  end
  aside = ctx:random() < 0.5 and -aside or aside
  if math.abs(paddle.x + aside - ctx.width / 2) > ctx.width / 2 - MARGIN then
    aside = -aside
  end
  if powerup then
    ctx:drop(powerup, paddle.x + aside, paddle.y - HEIGHT)
  end
end

game.rule("storm_supply", {
  modes = { "storm" },
  on = {
    level_started = function(ctx)
      ctx:every(EVERY, "supply", nil, "level")
    end,
    ball_launched = function(ctx)
      ctx.level_state.rescues, ctx.level_state.next_rescue = 0, nil
      supply(ctx)
    end,
  },
  timers = { supply = supply },
})
