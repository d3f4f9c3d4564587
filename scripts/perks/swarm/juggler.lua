local perk = require("gauntlet.perk")
local seats = require("shared.seats")

local WIDER, MORE_POINTS = 0.1, 0.2 -- the gains in width and in points for each ball after the first
local MAX_EXTRA = 5

perk.declare("juggler", "swarm", {
  name = "Juggler",
  description = "Each extra ball, up to 5, adds 10% to the paddle and 20% to breaks' points.",
  glyph = "∴",
  worth = 5,
  data = { needs = { "balls" } },
  state = { extra = 0 },
  timers = {
    recount = function(ctx)
      local extra = math.max(math.min(ctx.balls - 1, MAX_EXTRA), 0)
      local key = seats.key(ctx, "extra")
      if extra > (ctx.state[key] or 0) then
        ctx:ring(ctx:paddle().x, ctx:paddle().y, 80, perk.COLORS.swarm)
      end
      if extra ~= (ctx.state[key] or 0) then
        ctx.state[key] = extra
        ctx:set_modifier("paddle_width", { mul = 1 + WIDER * extra })
        ctx:set_modifier("score_factor", { add = MORE_POINTS * extra })
      end
    end,
  },
  on = { collected = perk.repeating(0.5, "recount") },
})
