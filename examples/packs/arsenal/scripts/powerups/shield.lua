local COLOR = "#5cf2e6"

game.powerup("shield", {
  name = "Shield",
  description = "The floor returns one ball.",
  glyph = "=",
  color = COLOR,
  weight = 1.5,
  points = 25,
  duration = "life",
  modifiers = { floor = { add = 1 } },
  on = {
    wall_hit = function(ctx, event)
      if event.side == "floor" then
        ctx:sparks({ x = event.x, y = event.y, count = 50, color = COLOR })
        ctx:remove(ctx.this)
      end
    end,
  },
})
