local darts = require("gauntlet.darts")
local perk = require("gauntlet.perk")

local STEP, STEPS = 0.2, 6
local TREMOR = 6 -- The paddle counts as still if it moves less than this in a step.

perk.declare("dug_in", "aim", {
  name = "Dug In",
  description = "While the paddle stands still, it fires at the nearest brick every 1.2 seconds.",
  glyph = "⌂",
  worth = 7,
  data = { gives = { "shots" }, changes_play = true },
  timers = {
    watch = function(ctx)
      if perk.paddle_travel(ctx) < TREMOR and perk.is_in_rally(ctx) and perk.count(ctx, STEPS) then
        darts.aim(ctx, ctx:paddle_point(0, 10), 1, perk.COLORS.aim)
      end
    end,
  },
  on = { collected = perk.repeating(STEP, "watch") },
})
