-- A brick's handlers receive events only for bricks of that kind.
game.brick("crystal", {
  name = "Crystal",
  hits = 2,
  points = 50,
  color = "#9df2ff",
  on = {
    brick_broken = function(ctx, event)
      ctx:drop("giant", event.x, event.y)
    end,
  },
})
