local effects = require("shared.lasting")
local perk = require("gauntlet.perk")

local EVERY, RADIUS, HITS = 6, 90, 2
local RECHARGE = 4 -- seconds, since its own breaks feed the combo

perk.declare("supernova", "blast", {
  name = "Supernova",
  description = "Every 6th break in a combo sets off a huge blast, worth 2 hits.",
  glyph = "✸",
  worth = 8,
  data = { fuses = { "crescendo", "big_bang" }, gives = { "blasts" } },
  on = {
    combo = function(ctx, event)
      local combo = event.data
      if combo.length % EVERY == 0 and effects.try_cooldown(ctx, RECHARGE) then
        perk.blast(ctx, combo, RADIUS, HITS)
        perk.announce(ctx, "supernova", combo.x, combo.y)
        ctx:ring(combo.x, combo.y, 420, "#ffffff")
        ctx:sparks({ x = combo.x, y = combo.y, count = 90, speed = 700, color = "#fff2c4" })
        ctx:sound("perk_boom", { x = combo.x })
      end
    end,
  },
})
