local perk = require("gauntlet.perk")
local targets = require("shared.targets")

local RADIUS, HITS = 48, 2
local COLOR = perk.COLORS.swarm

perk.declare("parting_gift", "swarm", {
  name = "Parting Gift",
  description = "Each ball that you lose strikes back with a blast worth 2 hits.",
  glyph = "☠",
  data = { needs = { "balls" }, gives = { "blasts" } },
  on = {
    ball_lost = function(ctx, event)
      -- It strikes at most once a tick, however many balls are lost.
      local all = ctx.level_state.last ~= ctx.tick and targets.all(ctx) or {}
      if #all > 0 then
        local target = all[ctx:random(#all)]
        ctx.level_state.last = ctx.tick
        ctx:beam({ x = event.x, y = ctx.height, to_x = target.x, to_y = target.y, width = 7, color = COLOR })
        ctx:emit("blast", { x = target.x, y = target.y, radius = RADIUS, hits = HITS })
      end
    end,
  },
})
