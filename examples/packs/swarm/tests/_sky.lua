-- A wave of a test's own. The ship is at x = 400, under the grid's sixth column.
return function(wave, without, bricks)
  return start({
    mode = "invasion",
    layout = { bricks = bricks or ".", cell = { 12, 12 }, top = 480, grids = { wave = wave } },
    without = without,
  })
end
