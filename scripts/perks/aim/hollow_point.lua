local perk = require("gauntlet.perk")

local HITS = 2

perk.declare("hollow_point", "aim", {
  name = "Hollow Point",
  description = "Every shot hits bricks 2 harder: enough to break armour.",
  glyph = "➢",
  worth = 4.5,
  data = { needs = { "shots" } },
  on = {
    brick_hit = function(ctx, event)
      if event.shot and (event.hits_left or 0) > 0 then
        ctx:damage_brick(event.brick, HITS)
        ctx:ring(event.x, event.y, 30, perk.COLORS.aim)
      end
    end,
  },
})
