local Sketch = require("shared.boss.sketch")
local drops = require("shared.drops")

local COLOR, BEAK, TARGET = "#ffd84f", "#ff8a3c", "#ff5f7a"
local BODY = { fill = 0.62, fill_to = 0.3, rim = 1.5, stroke = 1.3 }

local art = Sketch.new(50, 40, 16)
art:spike(-20, -2, 13, 18, BODY, { angle = -40 })
art:pill(-3, 8, 42, 24, BODY)
art:spike(23, -8, 8, 12, { color = BEAK, fill = 1.5, angle = 95 })
art:disc(10, -9, 21, BODY)
art:disc(13, -11, 4.5, { color = "#140810", fill = 1 })
art:disc(-5, 8, 16, { color = "#fff0dc", fill = 0.8, rim = 0 })
art:disc(-5, 8, 13, { color = TARGET, fill = 0, rim = 0.9, stroke = 2.4 })
art:disc(-5, 8, 4, { color = TARGET, fill = 0.9 })

game.brick("duck", {
  name = "Duck",
  description = "The last duck of each row drops a good capsule.",
  points = 40,
  color = COLOR,
  style = "none",
  collider = art.collider,
  break_sound = "duck_quack",
  art = art.parts,
  on = {
    -- A row is a group, or else a row of the grid. A blast can fell several at once, and the row pays only once.
    brick_broken = function(ctx, event)
      local row = event.group and "group_" .. event.group or "row_" .. event.row
      for _, duck in ipairs(ctx:all_bricks("duck")) do
        if duck.group == event.group and (event.group or duck.row == event.row) then
          return
        end
      end
      if not ctx.level_state[row] then
        ctx.level_state[row] = true
        ctx:ring(event.x, event.y, 80, COLOR)
        ctx:sound("fair_bell", { x = event.x })
        drops.random(ctx, event.x, event.y, true)
      end
    end,
  },
})
