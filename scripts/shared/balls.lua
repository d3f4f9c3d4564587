local MOST = 16 -- so that a crowd costs no more than a few

local balls = {}

---Those of the oldest balls that are not on the paddle.
---@param ctx Ctx
---@return Ball[]
function balls.flying(ctx)
  local flying = {}
  for _, ball in ipairs(ctx:all_balls(MOST)) do
    flying[#flying + 1] = not ball.held and ball or nil
  end
  return flying
end

return balls
