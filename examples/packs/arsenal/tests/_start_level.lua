--- Starts the campaign on the given bricks, with random drops turned off.
---@param bricks string|string[]
---@return Play
return function(bricks)
  return start({ layout = { bricks = bricks }, without = { "drops" } })
end
