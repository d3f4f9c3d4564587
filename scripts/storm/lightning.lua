-- A line of lightning that climbs through the field in steps.
local lightning = {
  STRIDE = 10, -- how far the line climbs in each step
  STEP_SECONDS = 1 / 30,
}

--- Draws the line at one height, and returns the bricks that it touches.
---@param ctx Ctx
---@param y number
---@return Brick[]
function lightning.strike(ctx, y)
  ctx:beam({ x = 0, y = y, to_x = ctx.width, to_y = y, width = 4, seconds = 0.15, jagged = true })
  return ctx:bricks_in({ x = ctx.width / 2, y = y, width = ctx.width, height = 2 * lightning.STRIDE })
end

return lightning
