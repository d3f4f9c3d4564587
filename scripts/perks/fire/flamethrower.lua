local bots = require("ability.bots")
local perk = require("gauntlet.perk")

local EVERY = 7 -- steps of a hold, of which a second has 20

perk.declare("flamethrower", "fire", {
  name = "Flamethrower",
  description = "While you hold the button, the 3 nearest bricks catch fire each second.",
  glyph = "♐",
  worth = 6.5,
  data = { gives = { "fire" }, likes = { "energy" }, changes_play = true },
  bot = bots.holding(bots.to_attack(0.7, 0.9)),
  on = {
    holding = function(ctx)
      local from = ctx:paddle_point(0, 10)
      ctx:sparks({ x = from.x, y = from.y, count = 3, speed = 220, color = perk.COLORS.fire })
      if perk.count(ctx, EVERY) then
        ctx:emit("set_fire", { x = from.x, y = from.y })
      end
    end,
  },
})
