-- The more balls there are, the more each brick is worth, and the higher the pitch of the chimes.
local ball_look = require("storm.ball_look")

local GROWTH = game.tunable("multiplier for the root of the balls", 0.25, { min = 0.05, max = 2, step = 0.05 })
local PER_BALL = 10 -- points for each ball that is left at the end
local MILESTONES = { 1000, 10000, 30000 }
local SCALE = { 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24 } -- semitones of a pentatonic scale
local CHIME_SECONDS = 0.2
local GOLD = "#ffd84f"

---@param ctx Ctx
---@return integer
local function multiplier(ctx)
  return math.max(1, math.floor(GROWTH * math.sqrt(ctx.balls)))
end

---@param ctx Ctx
---@return number share from 0 for one ball to 1 for a full swarm, on a logarithmic scale
local function fullness(ctx)
  return math.min(math.log(math.max(ctx.balls, 1)) / math.log(ctx:stat("max_balls") + 1), 1)
end

---@param ctx Ctx
local function show(ctx)
  local state = ctx.level_state
  ctx:hud(ctx:text("storm-hud-balls"), ctx.balls, nil, fullness(ctx))
  ctx:hud(ctx:text("storm-hud-multiplier"), "×" .. multiplier(ctx), GOLD)
  ball_look.update(ctx)
  local passed = state.passed or 0
  for index, balls in ipairs(MILESTONES) do
    state.passed = ctx.balls >= balls and math.max(index, passed) or state.passed
  end
  if (state.passed or 0) > passed then
    local balls = MILESTONES[state.passed]
    ctx:banner(ctx:text("storm-balls-" .. balls), ctx:text("storm-weather-" .. balls), 1.4, true)
    ctx:sound("storm_rumble")
    ctx:shake(3 * state.passed)
  end
end

game.rule("storm_scoring", {
  modes = { "storm" },
  priority = 1, -- This runs first, so that its items are at the top of the HUD.
  on = {
    level_started = function(ctx)
      show(ctx)
      ctx:every(0.1, "show", nil, "level")
    end,
    life_lost = show,
    bricks_broken = function(ctx, event)
      event.points = event.points * multiplier(ctx)
      if ctx.time >= (ctx.level_state.next_chime or 0) then
        ctx.level_state.next_chime = ctx.time + CHIME_SECONDS * ctx:random(1, 2)
        local step = math.floor(fullness(ctx) * (#SCALE - 5)) + ctx:random(5)
        ctx:sound("storm_chime", { x = event.xs[1], pitch = SCALE[step] })
      end
    end,
    level_cleared = function(ctx, event)
      event.points = event.points + PER_BALL * ctx.balls
      ctx:banner(ctx:text("banner-cleared"), ctx:text("storm-gained", { count = event.points }), 2.2, true)
    end,
  },
  timers = { show = show },
})
