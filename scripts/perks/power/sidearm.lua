local bots = require("ability.bots")
local darts = require("gauntlet.darts")
local perk = require("gauntlet.perk")

local EVERY = 4 -- steps of a hold, of which a second has 20

perk.declare("sidearm", "power", {
  name = "Sidearm",
  description = "While you hold the button, the paddle fires 5 darts a second at the bricks.",
  glyph = "⇡",
  worth = 5.5,
  data = { gives = { "shots" }, likes = { "energy" }, changes_play = true },
  paddle_art = { { y = -0.7, width = 0.05, height = 0.9, corner = 1.5, fill = 1.6, fill_to = 0.4 } },
  bot = bots.holding(bots.to_attack(0.7, 0.9)),
  on = {
    holding = function(ctx)
      if perk.count(ctx, EVERY) then
        local from = ctx:paddle_point(0, 14)
        -- Darts that all flew at one brick would be wasted once it broke.
        local near = perk.nearest(ctx, from, 5)
        if #near > 0 then
          darts.fire(ctx, from, { darts.angle(from, near[ctx:random(#near)]) }, perk.COLORS.power)
        end
      end
    end,
  },
})
