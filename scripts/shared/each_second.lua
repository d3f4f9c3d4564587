local TICKS_A_SECOND = 120

--- Makes a `tick` handler that calls a function once a second. A timer would use up a handle, so later balls would get
--- other handles, and with them other random rebounds. A rule that only watches must leave the game as it was.
---@param action fun(ctx: Ctx)
---@return fun(ctx: Ctx)
return function(action)
  return function(ctx)
    if ctx.tick % TICKS_A_SECOND == 0 then
      action(ctx)
    end
  end
end
