local perk = require("gauntlet.perk")
local schedule = require("gauntlet.schedule")

local BOLTS, CELLS = 4, 1
local RECHARGE = 1 -- seconds, since a boss's attack can touch the paddle many times

perk.declare("parry", "guard", {
  name = "Parry",
  description = "Attacks no longer daze you. Meet one to gain a cell of energy and throw 4 bolts.",
  glyph = "☗",
  worth = 3.5,
  data = { changes_play = true },
  paddle_art = { { shape = "triangle", x = 0.53, size = 0.8, angle = 90, fill = 0.8, rim = 1.6, mirror = true } },
})

-- A perk hears `collected` only for itself, so a rule has to watch for Dazed.
game.rule("perk_parry", {
  modes = schedule.MODES,
  priority = 1, -- This runs before Dazed shows itself.
  on = {
    collected = function(ctx, event)
      if event.powerup ~= "base:dazed" or not ctx:effects("parry")[1] then
        return
      end
      ctx:remove(event.effect)
      if ctx.time >= (ctx.level_state[ctx.seat] or 0) then
        ctx.level_state[ctx.seat] = ctx.time + RECHARGE
        ctx:emit("add_energy", { amount = CELLS })
        perk.bolts(ctx, event, BOLTS)
        perk.announce(ctx, "parry", event.x, event.y)
      end
    end,
  },
})
