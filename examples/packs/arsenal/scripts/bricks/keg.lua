local DAMAGE = 2
local FUSE = 0.09 -- seconds before the blast, so that a chain of explosions visibly spreads

game.brick("keg", {
  name = "Powder keg",
  description = "Blows up the bricks around it.",
  symbol = "k",
  glyph = "×",
  color = "#ff4a2e",
  points = 30,
  break_sound = "boom",
  timers = {
    blast = function(ctx, cell)
      for _, brick in ipairs(ctx:neighbours(cell.column, cell.row)) do
        ctx:damage_brick(brick.id, DAMAGE)
      end
    end,
  },
  on = {
    brick_broken = function(ctx, event)
      ctx:sparks({ x = event.x, y = event.y, count = 60, speed = 420, color = "#ffb347" })
      ctx:shake(7)
      -- The level owns the timer, so it ends with the level. Otherwise the last keg could blow a hole in the next
      -- level.
      ctx:after(FUSE, "blast", { column = event.column, row = event.row }, "level")
    end,
  },
})
