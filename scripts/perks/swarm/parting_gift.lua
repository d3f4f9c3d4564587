local perk = require("gauntlet.perk")

local RADIUS, HITS = 48, 2
local COLOR = perk.COLORS.swarm

perk.declare("parting_gift", "swarm", {
  name = "Parting Gift",
  description = "Each ball that you lose strikes back with a blast worth 2 hits.",
  glyph = "☠",
  worth = 8,
  data = { rarity = "rare", needs = { "balls" }, gives = { "blasts" } },
  on = {
    ball_lost = function(ctx, event)
      -- It strikes at most once a tick, however many balls are lost.
      local target = ctx.level_state.last ~= ctx.tick and perk.at_random(ctx, 1)[1]
      if target then
        ctx.level_state.last = ctx.tick
        ctx:beam({ x = event.x, y = ctx.height, to_x = target.x, to_y = target.y, width = 7, color = COLOR })
        perk.blast(ctx, target, RADIUS, HITS)
      end
    end,
  },
})
