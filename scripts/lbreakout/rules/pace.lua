-- Each new ball starts at the difficulty's lowest speed, and rises to its highest as it is played.
local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")

local CLIMB = 120 -- seconds of play

---@param ctx Ctx
local function set_speed(ctx)
  local lowest, highest = table.unpack(difficulties.chosen(ctx).speeds)
  local share = ctx.state.seconds / CLIMB
  if common.is_running(ctx, "lb_slow") then
    share = 0
  elseif common.is_running(ctx, "lb_fast") then
    share = 1
  end
  ctx:set_modifier("ball_speed", { add = lowest + share * (highest - lowest) - difficulties.MEDIUM.speeds[1] })
end

---@param ctx Ctx
local function start_over(ctx)
  ctx.state.seconds = 0
  set_speed(ctx)
end

game.rule("lb_pace", {
  modes = common.MODES,
  state = { seconds = 0 },
  timers = {
    climb = function(ctx)
      if ctx.state.seconds < CLIMB and common.is_playing(ctx) then
        ctx.state.seconds = ctx.state.seconds + 1
        set_speed(ctx)
      end
    end,
  },
  on = {
    level_started = function(ctx)
      start_over(ctx)
      ctx:every(1, "climb", nil, "level")
    end,
    life_lost = start_over,
    collected = set_speed,
    expired = set_speed,
  },
})
