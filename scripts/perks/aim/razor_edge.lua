local darts = require("gauntlet.darts")
local perk = require("gauntlet.perk")

local TIP = 0.6 -- the least offset that counts as a tip
local DARTS = 5

game.event("tip_returned", { description = "A ball came off a tip that Razor Edge has sharpened, at `x` and `y`." })

perk.declare("razor_edge", "aim", {
  name = "Razor Edge",
  description = "A return from either tip of the paddle fires 5 darts at the nearest bricks.",
  glyph = "◿",
  worth = 5,
  data = { gives = { "shots" }, changes_play = true },
  paddle_art = { { x = (1 + TIP) / 4, y = -0.5, width = (1 - TIP) / 2, height = 0.3, fill = 1.8, mirror = true } },
  on = {
    paddle_hit = function(ctx, event)
      if math.abs(event.offset) >= TIP then
        darts.aim(ctx, { x = event.x, y = event.y - 10 }, DARTS, perk.COLORS.aim)
        ctx:emit("tip_returned", { x = event.x, y = event.y })
      end
    end,
  },
})
