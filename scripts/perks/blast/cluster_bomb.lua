local effects = require("shared.lasting")
local perk = require("gauntlet.perk")

local RADIUS = 30
local RECHARGE = 0.4 -- seconds, since each of these blasts throws more shards

perk.declare("cluster_bomb", "blast", {
  name = "Cluster Bomb",
  description = "Shots and shards explode when they damage a brick, up to 5 times in 2 seconds.",
  glyph = "⁂",
  worth = 8,
  data = { fuses = { "warhead", "shrapnel" }, gives = { "blasts" }, likes = { "shots" } },
  on = {
    brick_hit = function(ctx, event)
      if event.shot and event.hits_left and effects.try_cooldown(ctx, RECHARGE) then
        perk.blast(ctx, event, RADIUS)
      end
    end,
  },
})
