local perk = require("gauntlet.perk")

local RADIUS, HITS = 44, 2

perk.declare("meteor", "power", {
  name = "Meteor",
  description = "A smashed ball sets off a blast worth 2 hits at every brick that it ploughs through.",
  glyph = "☄",
  worth = 8,
  data = { fuses = { "follow_through", "aftershock" }, gives = { "blasts" }, likes = { "energy" } },
  on = {
    smashed = function(ctx, event)
      ctx.level_state[event.data.ball] = true
    end,
    smash_ended = function(ctx, event)
      ctx.level_state[event.data.ball] = nil
    end,
    brick_broken = function(ctx, event)
      if event.ball and ctx.level_state[event.ball] then
        perk.blast(ctx, event, RADIUS, HITS)
      end
    end,
  },
})
