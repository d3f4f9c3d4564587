local Sketch = require("shared.boss.sketch")

local GOLD, SADDLE = "#ffd27a", "#ff5f8f"
local SPUR, FASTEST = 1.2, 90 -- a factor on its group's spin, and the limit in degrees a second
local COAT = { fill = 0.7, fill_to = 0.42 }

local art = Sketch.new(58, 46, 18)
art:box(-2, 0, 2.5, 56, { color = GOLD, fill = 1.1 })
art:path({ -17, -2, -24, -5, -27, 3, -26, 11 }, 5, 2.5, { color = GOLD, fill = 1.2 })
art:path({ -13, 6, -18, 14, -24, 19 }, 6, 3, COAT)
art:path({ -9, 7, -9, 15, -14, 21 }, 5, 3, { fill = 0.3 })
art:path({ 9, 6, 14, 13, 11, 20 }, 5, 3, { fill = 0.3 })
art:path({ 11, 4, 21, 6, 22, 15 }, 6, 3, COAT)
art:path({ 14, -21, 8, -16, 5, -7 }, 6, 4, { color = GOLD, fill = 1.2 })
art:pill(-2, 2, 35, 17, COAT)
art:pill(13, -8, 11, 24, COAT, { angle = 22 })
art:pill(21, -13, 18, 9, COAT, { angle = 38 })
art:spike(16, -22, 4, 7, COAT)
art:disc(19.5, -15.5, 2.6, { color = "#140810", fill = 1 })
art:box(-2, -1, 14, 12, { color = SADDLE, fill = 0.8, rim = 1.7, stroke = 1.2, corner = 4, hits = { 2, 2 } })
art:disc(-2, -1, 4, { color = GOLD, fill = 1.7, hits = { 2, 2 } })

game.brick("horse", {
  name = "Horse",
  description = "Takes two hits, and its ride turns faster once it is gone.",
  hits = 2,
  points = 60,
  color = "#fff0dc",
  style = "none",
  collider = art.collider,
  break_sound = "fair_bell",
  art = art.parts,
  on = {
    brick_broken = function(ctx, event)
      local ride = event.group and ctx:group(event.group)
      if ride and math.abs(ride.spin) < FASTEST then
        ctx:set_group(ride.id, { spin = math.max(-FASTEST, math.min(SPUR * ride.spin, FASTEST)) })
      end
    end,
  },
})
