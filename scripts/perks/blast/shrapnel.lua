local perk = require("gauntlet.perk")

local SHARDS = 3
local MAX_SHOTS = 36

perk.declare("shrapnel", "blast", {
  name = "Shrapnel",
  description = "Every blast throws 3 shards, and each hits whatever it meets.",
  glyph = "✣",
  worth = 7,
  data = { most = 2, needs = { "blasts" }, gives = { "shots" } },
  on = {
    blast = function(ctx, event)
      if #ctx:all_shots() + SHARDS > MAX_SHOTS then
        return
      end
      local turn = ctx:random(360)
      for shard = 1, SHARDS do
        local angle = turn + 360 * shard / SHARDS
        ctx:fire({ x = event.data.x, y = event.data.y, angle = angle, speed = 620, color = "#ffd9a0" })
      end
    end,
  },
})
