-- When things happen in a round. All are in seconds, and those from `MORE_BALLS` on count from the first serve.
local clock = {
  COUNTDOWN = 4,
  RESULT = 3.5,
  MORE_BALLS = { 25, 60, 100 },
  CRUMBLE = 90,
  SUDDEN_DEATH = 120,
  NO_PADDLES = 160,
  LIMIT = 170,
}

--- The seconds since the round's first serve, which are negative during the countdown.
---@param ctx Ctx
---@return number
function clock.now(ctx)
  return ctx.level_time - clock.COUNTDOWN
end

return clock
