local MAX_BALLS = 16 -- Only this many are read, so that thousands of balls cost no more than a few.

local balls = {}

--- Returns the balls that are in flight, among the oldest `MAX_BALLS`.
---@param ctx Ctx
---@return Ball[]
function balls.flying(ctx)
  local flying = {}
  for _, ball in ipairs(ctx:all_balls(MAX_BALLS)) do
    flying[#flying + 1] = not ball.held and ball or nil
  end
  return flying
end

return balls
