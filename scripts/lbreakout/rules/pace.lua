-- Each new ball starts at the difficulty's lowest speed, and speeds up to the highest as play goes on.
local common = require("lbreakout.common")
local difficulties = require("lbreakout.difficulties")

local RAMP_SECONDS = 120 -- seconds of play from the lowest speed to the highest

---@param ctx Ctx
local function set_speed(ctx)
  local lowest, highest = table.unpack(difficulties.chosen(ctx).speeds)
  local share = ctx.state.seconds / RAMP_SECONDS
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
      if ctx.state.seconds < RAMP_SECONDS and common.is_playing(ctx) then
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
