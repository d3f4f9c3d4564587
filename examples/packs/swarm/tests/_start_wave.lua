--- Starts a game on the given wave. The ship is at x = 400, under the grid's sixth column.
---@param wave string|string[]
---@param without string[]?
---@param bricks (string|string[])?
---@return Play
return function(wave, without, bricks)
  return start({
    mode = "invasion",
    layout = { bricks = bricks or ".", cell = { 12, 12 }, top = 480, grids = { wave = wave } },
    without = without,
  })
end
