-- Everything that explodes emits the event `blast`, so that one stat, `blast_size`, can enlarge every explosion.
local areas = require("shared.areas")

local COLOR = "#ffb347"

game.event("blast", { description = "An explosion. Its data has `x`, `y`, `radius` and `hits`." })
game.stat("blast_size", { description = "A factor on the radius of every blast.", default = 1, min = 0, max = 4 })
game.stat("blast_hits", { description = "How many more hits every blast takes.", min = 0, max = 9 })

game.rule("blasts", {
  on = {
    blast = function(ctx, event)
      local blast = event.data
      local x, y, radius = blast.x, blast.y, blast.radius * ctx:stat("blast_size")
      local area = { x = x, y = y, radius = radius }
      local hits = blast.hits and blast.hits + math.floor(ctx:stat("blast_hits"))
      areas.hit_all(ctx, area, hits)
      ctx:ring(x, y, 24 + 1.4 * radius, COLOR)
      ctx:sparks({ x = x, y = y, count = 28, speed = 420, color = COLOR })
      ctx:shake(math.min(3 + radius / 12, 10))
      ctx:sound("blast", { x = x })
    end,
  },
})
