local combos = {}

--- The length of the combo that last changed. A rule that is always on reads this in a handler of breaks that runs
--- after `combo_scoring`. The event `combo` is `base`'s own, so it brings no budget for thousands of breaks at once.
---@param ctx Ctx
---@return integer
function combos.length(ctx)
  return ctx:state_of("base:combo_scoring").length
end

return combos
