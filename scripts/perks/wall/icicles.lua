local darts = require("gauntlet.darts")
local effects = require("shared.lasting")
local perk = require("gauntlet.perk")

local DARTS, RECHARGE = 2, 1

perk.declare("icicles", "wall", {
  name = "Icicles",
  description = "Hit the ceiling, and 2 darts rain down on the nearest bricks.",
  glyph = "❄",
  worth = 7,
  data = { gives = { "shots" }, likes = { "wormhole" }, changes_play = true },
  on = {
    wall_hit = function(ctx, event)
      if event.side == "top" and effects.try_cooldown(ctx, RECHARGE) then
        darts.aim(ctx, { x = event.x, y = event.y + 4 }, DARTS, "#cfe6ff")
        ctx:sparks({ x = event.x, y = event.y, count = 14, speed = 200, color = "#cfe6ff" })
      end
    end,
  },
})
