local darts = require("gauntlet.darts")
local perk = require("gauntlet.perk")

local RELOAD = 1 -- seconds. The two escorts take turns.
local PLACE = 0.68 -- an escort's distance from the paddle's middle, in paddle widths

perk.declare("squadron", "guard", {
  name = "Squadron",
  description = "2 escorts fly beside the paddle, and keep firing at the nearest bricks.",
  glyph = "⋏",
  worth = 10,
  data = { fuses = { "wingman", "sidearm" }, gives = { "shots" } },
  paddle_art = {
    { shape = "triangle", x = PLACE, y = -0.4, size = 1.2, fill = 0.3, rim = 1.7, mirror = true },
    { shape = "round", x = PLACE, y = 0.5, size = 0.4, fill = 1.8, pulse = 3, mirror = true },
  },
  timers = {
    shoot = function(ctx)
      if perk.is_in_rally(ctx) then
        local from = ctx:paddle_point(2 * PLACE * (perk.count(ctx, 2) and 1 or -1), 10)
        darts.aim(ctx, { x = math.max(8, math.min(from.x, ctx.width - 8)), y = from.y }, 1, perk.COLORS.guard)
      end
    end,
  },
  on = { collected = perk.repeating(RELOAD, "shoot") },
})
