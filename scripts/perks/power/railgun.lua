local beams = require("gauntlet.beams")
local bots = require("ability.bots")
local perk = require("gauntlet.perk")

local STEPS = 10 -- of a hold, of which a second has 20
local RAIL = { width = 18, hits = 3, color = perk.COLORS.power }
local hold_to_attack = bots.to_attack(0.5, 0.8)

perk.declare("railgun", "power", {
  name = "Railgun",
  description = "Hold the button to charge, then let go: a beam worth 3 hits cuts straight up.",
  glyph = "⇑",
  worth = 7,
  data = { rarity = "epic", likes = { "energy" }, changes_play = true },
  bot = bots.holding(function(ctx)
    local above = { x = ctx:paddle().x, y = ctx.height / 2, width = RAIL.width, height = ctx.height }
    return #ctx:bricks_in(above) + #ctx:actors_in(above) > 2 and hold_to_attack(ctx) or nil
  end),
  on = {
    holding = function(ctx)
      local state = ctx:state_for(ctx.this)
      state.steps = (state.steps or 0) + 1
      if state.steps <= STEPS then
        local points = { { 0, -14 }, { 0, -14 - (ctx:paddle().y - 14) * state.steps / STEPS } }
        local gap = state.steps < STEPS and 9 or 0
        ctx:draw("sight", { on = "paddle", points = points, gap = gap, color = RAIL.color, opacity = 0.7 })
        ctx:sound("perk_tick", { pitch = state.steps + (gap == 0 and 7 or 0) - 8, volume = 0.5 })
      end
    end,
    hold_ended = function(ctx)
      local state, from = ctx:state_for(ctx.this), ctx:paddle_point(0, 10)
      if (state.steps or 0) >= STEPS then
        beams.cut(ctx, from, { x = from.x, y = 0 }, RAIL)
        ctx:ring(from.x, from.y, 90, RAIL.color)
      end
      state.steps = 0
      ctx:erase("sight", "paddle", ctx.seat)
    end,
  },
})
