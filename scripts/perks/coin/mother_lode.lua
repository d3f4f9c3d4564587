local coins = require("gauntlet.coins")
local drops = require("shared.drops")
local perk = require("gauntlet.perk")

local RADIUS, HITS = 60, 2

perk.declare("mother_lode", "coin", {
  name = "Mother Lode",
  description = "Twice as many bricks are gold. Each explodes for 2 hits, and drops a good capsule.",
  glyph = "♛",
  worth = 8,
  data = { fuses = { "gold_rush", "lucky_find" }, gives = { "blasts", "capsules" } },
  on = {
    rally_began = function(ctx)
      ctx:emit("gild")
    end,
    gold_broken = function(ctx, event)
      local at = event.data
      perk.blast(ctx, at, RADIUS, HITS)
      drops.random(ctx, at.x, at.y, true)
      ctx:sparks({ x = at.x, y = at.y, count = 50, speed = 480, color = coins.COLOR })
    end,
  },
})
